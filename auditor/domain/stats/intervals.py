"""95% intervals for the mean of bounded values, one value a prompt.

Near the ceiling a sample often holds none of the rare bad clips, so a t interval is too narrow,
and has no width at all when the values agree. Here each limit allows for what was not seen: it is
a quantile of the Bayesian bootstrap of the sample plus part of one value at that end of the scale
(Gaffke's bound, with a lighter weight). A beta distribution with the same mean and variance gives
the quantile in closed form.

Records everywhere hold an `Estimate`, so numpy and scipy are imported where they are used.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from pydantic import BaseModel, ConfigDict, Field

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

Bounds = tuple[float, float]
SCORES: Bounds = (0.0, 1.0)
DIFFERENCES: Bounds = (-1.0, 1.0)

#: The weight of the value that was not seen. For values of 0 and 1, the hardest case, a weight
#: of 1 is the Clopper-Pearson interval, and 0.5 covers as little as 90%.
UNSEEN = 0.7
_TAIL = 0.025
_ROUNDING = 1e-6


class Estimate(BaseModel):
    """A mean with its 95% interval, or the reason why either is absent."""

    model_config = ConfigDict(frozen=True)

    value: float | None = None
    low: float | None = None
    high: float | None = None
    n: int = Field(default=0, description="How many prompts it rests on.")
    reason: str | None = Field(default=None, description="Why there is no value or no interval.")


@dataclass(frozen=True)
class Estimates:
    """The estimates of many cells as columns, with NaN for what is absent. Index it for one."""

    value: NDArray[np.float64]
    low: NDArray[np.float64]
    high: NDArray[np.float64]
    n: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.n)

    def __getitem__(self, cell: int) -> Estimate:
        n = int(self.n[cell])
        if n == 0:
            return Estimate(reason="nothing was scored")
        value = _tidy(self.value[cell])
        if n == 1:
            return Estimate(value=value, n=1, reason="an interval needs at least 2 prompts")
        return Estimate(value=value, low=_tidy(self.low[cell]), high=_tidy(self.high[cell]), n=n)


def mean_interval(values: ArrayLike, bounds: Bounds = SCORES) -> Estimate:
    """The mean of one value a prompt. NaN marks a prompt without a value, which is left out."""
    import numpy as np

    flat = np.asarray(values, dtype=np.float64).ravel()
    return mean_intervals(flat, np.zeros(len(flat), dtype=np.int64), 1, bounds)[0]


def mean_intervals(
    values: ArrayLike, cells: ArrayLike, size: int, bounds: Bounds = SCORES
) -> Estimates:
    """`mean_interval` of `size` cells at once. `cells` numbers the cell of each value, from 0."""
    import numpy as np

    floor, span = bounds[0], bounds[1] - bounds[0]
    # A copy, worked on in place: a large scorecard comes here hundreds of times.
    scaled, index = np.array(values, dtype=np.float64), np.asarray(cells, dtype=np.int64)
    if not (known := ~np.isnan(scaled)).all():
        scaled, index = scaled[known], index[known]
    if bounds != SCORES:
        scaled = (scaled - floor) / span
    if scaled.min(initial=0) < -_ROUNDING or scaled.max(initial=1) > 1 + _ROUNDING:
        raise ValueError(f"values must lie between {bounds[0]} and {bounds[1]}")
    scaled.clip(0, 1, out=scaled)
    n = np.bincount(index, minlength=size)
    mean = np.bincount(index, scaled, size) / np.maximum(n, 1)
    scaled -= mean[index]
    squares = np.bincount(index, np.square(scaled, out=scaled), size).astype(np.float64)
    unit = _estimates(mean, squares, n)
    value, low, high = (floor + span * part for part in (unit.value, unit.low, unit.high))
    return Estimates(value, low, high, n)


def group_means(values: ArrayLike, groups: ArrayLike, size: int) -> NDArray[np.float64]:
    """The mean of each group, such as a prompt's clips. NaN is left out, and marks an empty one."""
    import numpy as np

    flat = np.asarray(values, dtype=np.float64)
    known = ~np.isnan(flat)
    index = np.asarray(groups, dtype=np.int64)[known]
    n = np.bincount(index, minlength=size)
    return np.where(n > 0, np.bincount(index, flat[known], size) / np.maximum(n, 1), np.nan)


def _estimates(
    mean: NDArray[np.float64], squares: NDArray[np.floating], n: NDArray[np.int64]
) -> Estimates:
    import numpy as np

    low, high = np.full(len(n), np.nan), np.full(len(n), np.nan)
    enough = n > 1
    low[enough] = _lower_limit(mean[enough], squares[enough], n[enough])
    high[enough] = 1 - _lower_limit(1 - mean[enough], squares[enough], n[enough])
    return Estimates(np.where(n > 0, mean, np.nan), low, high, n)


def _lower_limit(
    mean: NDArray[np.floating], squares: NDArray[np.floating], n: NDArray[np.int64]
) -> NDArray[np.float64]:
    """From the mean and the sum of squared deviations of values between 0 and 1."""
    import numpy as np
    from scipy.special import betaincinv

    above = np.maximum(mean, _ROUNDING)
    weight = n + UNSEEN
    centre = above * n / weight
    variance = (squares + above * centre * UNSEEN) / (weight * (weight + 1))
    strength = centre * (1 - centre) / variance - 1
    limit = betaincinv(centre * strength, (1 - centre) * strength, _TAIL)
    return np.asarray(np.minimum(limit, mean), dtype=np.float64)


def _tidy(value: float) -> float:
    # Adding zero turns -0.0 into 0.0.
    return round(float(value), 6) + 0.0
