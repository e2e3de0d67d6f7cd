"""Ranks from paired tests, so that a difference within the noise shows as a tie.

Each pair is tested by itself, with no correction for the number of pairs, which would let a
newcomer turn a lead into a tie. Being the only one of rank 1 needs none: all the others must lose.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from auditor.domain.stats.paired import sign_flip

ERROR = 0.05


def two_sided(gaps: NDArray[np.float64]) -> float:
    """The p-value of paired differences."""
    return min(1.0, 2 * sign_flip(-gaps if gaps.sum() > 0 else gaps)[0])


@dataclass(frozen=True)
class Ranking:
    #: Best first.
    order: list[int]
    #: For each, those that clearly beat it, directly or through others.
    above: dict[int, set[int]]

    def tied(self, one: int, other: int) -> bool:
        return one != other and one not in self.above[other] and other not in self.above[one]

    def ranks(self, row: int) -> tuple[int, int]:
        """The best and the worst rank that the tests leave open."""
        below = sum(row in above for above in self.above.values())
        return 1 + len(self.above[row]), len(self.order) - below


def rank(rows: Sequence[int], p: Mapping[tuple[int, int], float]) -> Ranking:
    """Pairs rest on different evidence, so their leads can go in a circle.

    Args:
        rows: The best attested first. One that would close a circle of clear leads is left out.
        p: For each pair that was compared, with the one that is ahead first.
    """
    above: dict[int, set[int]] = {}
    for row in rows:
        better = {other for other in above if p.get((other, row), 1) <= ERROR}
        worse = {other for other in above if p.get((row, other), 1) <= ERROR}
        better = better.union(*(above[other] for other in better))
        worse |= {other for other in above if above[other] & worse}
        if not better & worse:
            for other in worse:
                above[other] |= better | {row}
            above[row] = better
    order, left = [], list(above)
    while left:
        free = (row for row in left if above[row].isdisjoint(left))
        order.append(min(free, key=lambda row: sum((other, row) in p for other in left)))
        left.remove(order[-1])
    return Ranking(order, above)
