"""What the prompts seen so far say for and against a drop, in each market and in all together."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import exp, log, sqrt
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from auditor.domain.scores import Dimension
from auditor.domain.stats.power import BY_MARKET, ERROR, MIN_PAIRS, POOLED
from auditor.domain.stats.sequential import against_a_drop, against_no_change, mixed
from auditor.results.gate.collapse import LEAST_FALL, collapsed, delivered
from auditor.results.gate.family import LOST_CLIPS, PairedTest, measures
from auditor.results.gate.pairing import Paired, Values
from auditor.results.gate.records import ALL, CompareOptions, Kind
from auditor.results.gate.sufficiency import headline

#: The part of the error that is spent before a market's last prompt, and the part of that which
#: goes to collapses. A pair of clips at most doubles an e-value, so they need it to be found soon.
EARLY_ERROR = ERROR / 5
_COLLAPSE_SHARE = 0.6
#: The chance that a market which did drop is cleared.
MISS = 0.05

_STAKES, _COLLAPSE_STAKE = (0.5, 2, 3, 6), 10
#: Scores and lost scores for each dimension, and lost clips.
_MOST_MEASURES = 2 * len(POOLED) + len(LOST_CLIPS)
#: An e-value that is no alarm, but too high to stop looking.
SUSPECT = log(20)


class Measure(NamedTuple):
    variant: str | None
    kind: Kind
    dimension: str


@dataclass(frozen=True)
class Reading:
    """Of one market, or of all."""

    #: For each measure, a p-value that holds at any time.
    p: dict[Measure, float]
    alarms: list[PairedTest]
    #: The logarithm of the highest e-value.
    suspicion: float
    #: Whether a drop and a collapse are ruled out.
    cleared: bool


class Evidence:
    """Its arrays are prompts by measures."""

    def __init__(self, paired: Paired, options: CompareOptions) -> None:
        self._paired, self._options = paired, options
        self._measures, *columns = zip(*_columns(paired), strict=True)
        self._before, self._after, self._due, self._payoffs = (np.stack(c, axis=1) for c in columns)
        self._collapse = np.array([each.kind == "collapse" for each in self._measures])
        scopes = len(paired.scopes)
        self._needed = np.log(
            np.where(
                self._collapse,
                max(scopes - 1, 1) * self._collapse.sum() / _COLLAPSE_SHARE,
                scopes * len(paired.views) * _MOST_MEASURES / (1 - _COLLAPSE_SHARE),
            )
            / EARLY_ERROR
        )
        self._drops = {market: self._to_rule_out(market) for market in paired.scopes}

    def read(self, market: str, seen: NDArray[np.bool_]) -> Reading:
        """`seen` marks the prompts whose clips have all had their turn."""
        scope = self._paired.scopes[market]
        rows = scope[seen[scope]]
        differences = self._after[rows] - self._before[rows]
        pairs = (~np.isnan(differences)).sum(axis=0)
        e = mixed(self._payoffs[rows].sum(axis=0))
        if market == ALL and len(self._paired.scopes) > 1:
            e[self._collapse] = 0
        strong = np.flatnonzero((e >= self._needed) & (pairs >= MIN_PAIRS))
        tests = (self._test(market, rows, column, e[column]) for column in strong.tolist())

        due, looked = self._due[scope].sum(axis=0), self._due[rows].sum(axis=0)
        ruled_out = against_a_drop(differences, self._drops[market]).sum(axis=0) >= -log(MISS)
        # A score that too few prompts have for any test need only have been seen on most of them.
        rare = (due < MIN_PAIRS) & ~self._collapse & ((2 * looked > due) | (due == 0))
        enough = (pairs[self._collapse] >= MIN_PAIRS).all() and (ruled_out | rare).all()
        return Reading(
            p=dict(zip(self._measures, np.exp(-e.clip(0)).tolist(), strict=True)),
            alarms=[test for test in tests if self._is_alarm(test)],
            suspicion=float(e[np.abs(np.nan_to_num(differences)).any(axis=0)].max(initial=-99)),
            cleared=bool(enough and e.max() < SUSPECT),
        )

    def _to_rule_out(self, market: str) -> Values:
        """`detect` in the cultural scores that most prompts have, and a collapse in the rest."""
        scope, options = self._paired.scopes[market], self._options
        main = headline(self._paired)
        drops = np.full(len(self._measures), LEAST_FALL)
        for column, (_, kind, dimension) in enumerate(self._measures):
            if kind == "unscored" and dimension not in main:
                drops[column] = 1 / 2
            if kind != "score":
                continue
            due = self._due[scope, column]
            if (dimension in BY_MARKET and 2 * due.sum() >= len(scope)) or dimension in main:
                if market == ALL or not options.pooled:
                    drops[column] = min(options.detect, LEAST_FALL)
            elif due.any():
                old = self._paired.baseline.scores(dimension)
                half = np.nanmean(self._paired.by_prompt(old)[scope]) / 2
                drops[column] = max(LEAST_FALL, half)
        return drops

    def _test(self, market: str, rows: NDArray[np.intp], column: int, e: float) -> PairedTest:
        variant, kind, dimension = self._measures[column]
        rows = rows[~np.isnan(self._before[rows, column])]
        sides = self._before[rows, column], self._after[rows, column]
        place = self._paired.generator, variant, market
        return PairedTest(*place, kind, dimension, *sides, p=exp(-e), least=0)

    def _is_alarm(self, test: PairedTest) -> bool:
        if test.kind == "collapse":
            return collapsed(test.before, test.after)
        if test.kind != "score":
            return True
        # A drop looks larger than it is at the moment that it is found.
        falls = test.before - test.after
        return bool(falls.mean() - 2 * falls.std() / sqrt(len(falls)) >= self._options.min_effect)


def _columns(paired: Paired) -> Iterator[tuple[Measure, Values, Values, NDArray[np.bool_], Values]]:
    """Each measure, its two sides, the prompts that the baseline has it for, and their payoffs."""
    found = [each for each in measures(paired) if each[0] != "missing"]
    found += (("collapse", name, *delivered(paired, name)) for name in headline(paired))
    for view in paired.views:
        own = paired.run.variant == view.variant if view.variant else paired.present
        for kind, dimension, *sides in found:
            if kind == "collapse" and view.variant:
                continue
            before, after = (np.where(own, side, np.nan) for side in sides)
            had = own
            if kind not in LOST_CLIPS:
                had = own & ~np.isnan(paired.baseline.scores(cast(Dimension, dimension)))
            stakes = [_COLLAPSE_STAKE] * len(_STAKES) if kind == "collapse" else _STAKES
            yield (
                Measure(view.variant, kind, dimension),
                paired.by_prompt(before),
                paired.by_prompt(after),
                paired.by_prompt(had) > 0,
                against_no_change(paired.choices(after - before), stakes),
            )
