"""Thresholds for "fix" and "nothing found" that hold a stated risk, from labelled examples."""

import math
from collections.abc import Sequence
from typing import NamedTuple


class Thresholds(NamedTuple):
    """On any reading that is higher for a right clip."""

    fix: float
    clear: float

    def score(self, reading: float) -> float:
        """The reading from 0 to 1, so that triage draws its two lines at these thresholds."""
        place = 2 * (reading - self.fix) / (self.clear - self.fix) - 1
        # It passes 0.25 at -1 and 0.75 at 1, and nears its ends slowly enough to keep the order.
        return 0.5 + 0.5 * place / (1 + abs(place))


def thresholds(right: Sequence[float], wrong: Sequence[float], risk: float) -> Thresholds | None:
    """Split conformal: a new right clip is told to fix, or a wrong one cleared, at most at `risk`.

    That holds for clips like the examples, whose readings must not have been fitted to them. None
    where there are too few, which is under 19 of either kind at 5%.
    """
    ranks = [math.floor(risk * (len(readings) + 1)) for readings in (right, wrong)]
    if not all(ranks):
        return None
    one, other = sorted(right)[ranks[0] - 1], sorted(wrong)[-ranks[1]]
    # Where the two kinds do not overlap, the gap between them is left to a person.
    return Thresholds(min(one, other), max(one, other)) if one != other else None
