"""The tests of one comparison, which share one error rate.

The family is held by Bonferroni's bound with Tarone's refinement: a test with too few changed pairs
ever to be significant takes no share. A test is exact up to 300 prompts that changed, and assumes
only that, if nothing changed, each clip might as well have been on the other side. The dimensions
that leave culture aside are tested over all markets only.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from auditor.domain.scores import DIMENSIONS
from auditor.domain.stats.paired import permutation
from auditor.domain.stats.power import BY_MARKET, MIN_PAIRS, POOLED
from auditor.results.gate.pairing import TRIED, Paired, Values
from auditor.results.gate.records import ALL, Kind, Outcome

LOST_CLIPS: dict[Kind, str] = {"refusals": "refused", "failures": "failed"}
_ROUNDING = 1e-9


@dataclass(frozen=True)
class PairedTest:
    """One value a prompt on each side, where lower is worse."""

    generator: str | None
    variant: str | None
    market: str
    kind: Kind
    dimension: str
    before: Values
    after: Values
    #: None with too few pairs.
    p: float | None
    #: The smallest p-value that differences of these sizes could have given.
    least: float

    def outcome(self, level: float, min_effect: float) -> Outcome:
        if self.p is None:
            return "untested"
        if self.p > level:
            return "no_regression"
        drop = float(np.mean(self.before - self.after))
        if self.kind == "score" and drop < min_effect - _ROUNDING:
            return "under_min_effect"
        return "regression"


def paired_tests(paired: Paired) -> Iterator[PairedTest]:
    # In a run of one market, pooling would only repeat each test.
    repeats = sum(len(prompts) == len(paired.markets) for prompts in paired.scopes.values()) > 1
    for kind, dimension, *sides in measures(paired):
        pooled_only = dimension in POOLED and dimension not in BY_MARKET
        before, after = map(paired.by_prompt, sides)
        choices, known = paired.choices(sides[1] - sides[0]), ~np.isnan(before)
        for market, prompts in paired.scopes.items():
            if (market != ALL) if pooled_only else (market == ALL and repeats):
                continue
            rows = prompts[known[prompts]]
            old, new = before[rows], after[rows]
            if kind != "score" and (old + new == 2).all():
                continue
            p, least = permutation(choices[rows]) if len(rows) >= MIN_PAIRS else (None, 1.0)
            yield PairedTest(
                paired.generator, paired.variant, market, kind, dimension, old, new, p, least
            )


def measures(paired: Paired) -> Iterator[tuple[Kind, str, Values, Values]]:
    """One value a pair on each side: scores, and 0 for a clip or score that was lost, else 1."""
    sides = paired.baseline, paired.run
    judged = (paired.baseline.status == "judged") & (paired.run.status == "judged")
    for dimension in POOLED:
        column = DIMENSIONS.index(dimension)
        scored = [~np.isnan(side.values[:, column]) for side in sides]
        if not (scored[0].any() or scored[1].any()):
            continue
        yield "score", dimension, *paired.scores(dimension)
        # A lost clip is counted once, as such, and not again for each of its scores.
        if (judged & (scored[0] != scored[1])).any():
            before, after = (np.where(judged, own, np.nan) for own in scored)
            yield "unscored", dimension, before, after
    for kind, status in LOST_CLIPS.items():
        before, after = (np.where(paired.present, side.status != status, np.nan) for side in sides)
        yield kind, kind, before, after
    before, after = (np.isin(side.status, TRIED).astype(np.float64) for side in sides)
    yield "missing", "missing", before, after
