"""Fits one head, and measures it on the prompts that each of its lines never saw."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from auditor.domain.scores import Dimension
from auditor.domain.stats.conformal import thresholds
from auditor.domain.stats.correlation import kendall
from auditor.domain.stats.jackknife import (
    Floats,
    Ints,
    correlation_interval,
    difference_interval,
    minus,
)
from auditor.domain.stats.numbering import numbered
from auditor.domain.triage import CLEAR_FAULT, CLEAR_PASS, Risk
from auditor.domain.tuning import FOLDS, Head, Line, fold
from auditor.trust.tuning.records import TunedDimension

_FEWEST_CLIPS, _FEWEST_PROMPTS = 40, 10
_PENALTIES = (3.0, 10.0, 30.0, 100.0, 300.0, 1000.0)
_RISK = 0.05


class Example(NamedTuple):
    #: The prompt, or without one the clip's hash.
    unit: str
    readings: Mapping[str, float]
    #: Both from 0 to 1.
    score: float
    rating: float
    #: It was rated because of its scores, so it is no fair sample for a risk.
    picked: bool


class Fitted(NamedTuple):
    result: TunedDimension
    #: None unless it is better.
    head: Head | None = None
    risk: Risk | None = None


def fit_head(rated: str, scores: list[Dimension], examples: Sequence[Example]) -> Fitted:
    prompts = numbered(example.unit for example in examples)
    result = TunedDimension(
        rated=rated, scores=scores, clips=len(examples), prompts=len(set(prompts))
    )
    if result.clips < _FEWEST_CLIPS or result.prompts < _FEWEST_PROMPTS:
        result.reason = f"it needs {_FEWEST_CLIPS} rated clips of {_FEWEST_PROMPTS} prompts"
        return Fitted(result)
    lines = [_line([e for e in examples if fold(e.unit) != n]) for n in range(FOLDS)]
    before, ratings = np.array([(e.score, e.rating) for e in examples]).T
    after = before + [lines[fold(e.unit)].at(e.readings) for e in examples]
    head, risk = Head(lines=tuple(lines)), None
    fair = np.array([not example.picked for example in examples])
    right, wrong = after[fair & (ratings >= CLEAR_PASS)], after[fair & (ratings <= CLEAR_FAULT)]
    if scores == ["element"] and (marks := thresholds(right.tolist(), wrong.tolist(), _RISK)):
        head = Head(lines=head.lines, thresholds=marks)
        basis = f"a bound for `element` alone, from {len(right) + len(wrong)} of your rated clips"
        risk = Risk(right_told_to_fix=_RISK, wrong_cleared=_RISK, basis=basis)
        after = np.array([marks.score(reading) for reading in after])
    untuned = kendall(before, ratings, prompts)
    tuned = kendall(after.clip(0, 1).round(2), ratings, prompts)
    if isinstance(untuned, str) or isinstance(tuned, str):
        result.reason = untuned if isinstance(untuned, str) else str(tuned)
        return Fitted(result)
    result.untuned, result.tuned = correlation_interval(untuned), correlation_interval(tuned)
    result.gain = difference_interval(minus(tuned, untuned))
    result.better = (result.gain.low or 0) > 0
    return Fitted(result, head, risk) if result.better else Fitted(result)


def _line(examples: Sequence[Example]) -> Line:
    """Ridge regression of the judge's error, so that few ratings leave it nearly as it was."""
    seen = Counter(name for example in examples for name in example.readings)
    names = sorted(name for name, count in seen.items() if 2 * count >= len(examples))
    table = np.array([[e.readings.get(name, np.nan) for name in names] for e in examples])
    usual, spread = np.nanmean(table, axis=0), np.nanstd(table, axis=0)
    spread[spread < 1e-6] = np.inf
    x, y = np.nan_to_num((table - usual) / spread), np.array([e.rating - e.score for e in examples])
    folds = np.array([fold(example.unit) for example in examples])
    penalty = min(_PENALTIES, key=lambda penalty: _held_out_error(x, y, folds, penalty))
    weights = _ridge(x, y - y.mean(), penalty) / spread
    return Line(
        shift=y.mean(), terms=dict(zip(names, zip(usual, weights, strict=True), strict=True))
    )


def _held_out_error(x: Floats, y: Floats, folds: Ints, penalty: float) -> float:
    y = y - y.mean()
    parts = (folds == n for n in np.unique(folds))
    return sum(float(((y[p] - x[p] @ _ridge(x[~p], y[~p], penalty)) ** 2).sum()) for p in parts)


def _ridge(x: Floats, y: Floats, penalty: float) -> Floats:
    return np.linalg.solve(x.T @ x + penalty * np.eye(x.shape[1]), x.T @ y).astype(np.float64)
