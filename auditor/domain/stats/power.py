"""How small a drop the gate can see, and how many prompts it needs to see one.

Records hold a `Detectable`, so scipy is imported where it is used.
"""

from bisect import bisect_left
from collections.abc import Mapping
from math import ceil, isnan, log2, sqrt

from pydantic import BaseModel, ConfigDict, Field

from auditor.domain.scores import CULTURAL, GENERAL, Dimension

#: The chance of any false alarm, over all the tests of one comparison.
ERROR = 0.05
POWER = 0.8
#: A cell with fewer pairs is not tested.
MIN_PAIRS = 12
#: Of paired differences, where nothing is known of them yet.
USUAL_SD = 0.3
#: What is tested in each market, and in all markets pooled.
BY_MARKET: tuple[Dimension, ...] = (*CULTURAL, "culture_score")
POOLED: tuple[Dimension, ...] = (*BY_MARKET, *GENERAL)

#: In simulation the exact test on five levels has the power of a t test on this many fewer pairs.
_PAIRS_LOST = 3
_MOST_PAIRS = 1_000_000


class Detectable(BaseModel):
    """The smallest drop that the gate would catch 80% of the time. None means too few prompts."""

    model_config = ConfigDict(frozen=True)

    per_market: float | None = Field(description="In the market with the fewest prompts.")
    pooled: float | None = Field(description="In all markets together.")


def power(pairs: int, drop: float, sd: float, level: float, step: float = 0.0) -> float:
    """The chance that the exact paired test at `level` catches a drop.

    `sd` is that of the paired differences. `step` is the gap between the levels of the scale, or
    0 for a continuous one: a drop of less than a step can only be some pairs falling a whole step.
    """
    from scipy.special import bdtrc, nctdtr, stdtrit

    needed = ceil(log2(1 / level))
    if pairs < max(MIN_PAIRS, needed):
        return 0.0
    enough_move = 1.0
    if drop < step:
        sd = max(sd, sqrt(drop * (step - drop)))
        enough_move = float(bdtrc(needed - 1, pairs, drop / step))
    n = pairs - _PAIRS_LOST
    critical, shift = float(-stdtrit(n - 1, level)), drop * sqrt(n) / max(sd, 1e-9)
    missed = float(nctdtr(n - 1, shift, critical))
    if isnan(missed):  # scipy gives up far out in either tail.
        missed = float(shift < critical)
    return min(1 - missed, enough_move)


def pairs_needed(drop: float, sd: float, level: float, step: float = 0.0) -> int | None:
    """The fewest pairs that give 80% power, or None if a million do not."""
    found = bisect_left(
        range(_MOST_PAIRS), True, key=lambda pairs: power(pairs, drop, sd, level, step) >= POWER
    )
    return found if found < _MOST_PAIRS else None


def detectable_drop(pairs: int, sd: float, level: float, step: float = 0.0) -> float | None:
    """The smallest drop, in hundredths, with 80% power. None if not even a drop of 1 has."""
    found = bisect_left(
        range(101), True, lo=1, key=lambda drop: power(pairs, drop / 100, sd, level, step) >= POWER
    )
    return found / 100 if found <= 100 else None


def smallest_drop(prompts_by_market: Mapping[str, int], sd: float = USUAL_SD) -> Detectable:
    """What a run of these prompts could detect against a baseline of the same prompts."""
    counts = list(prompts_by_market.values())
    tests = len(BY_MARKET) * sum(count >= MIN_PAIRS for count in counts) + len(POOLED)
    return Detectable(
        per_market=detectable_drop(min(counts, default=0), sd, ERROR / tests),
        pooled=detectable_drop(sum(counts), sd, ERROR / tests),
    )
