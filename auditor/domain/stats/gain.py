"""The mean gain over a handful of seeds, each with a clip before and a clip after."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

from auditor.domain.stats.intervals import Estimate

#: By luck alone, four seeds all gain one time in 16, and five one time in 32.
FEWEST_SEEDS = 5
#: A few differences that happen to agree are no sign that there is no noise.
_LEAST_SPREAD = 0.05


def paired_gain(differences: Sequence[float]) -> Estimate:
    """With Student's 95% interval.

    Without a gain the differences are symmetric about 0, whatever the scores' own distribution,
    and that keeps the interval near its level even for scores of 0 and 1.
    """
    from auditor.domain.stats.jackknife import critical_t

    if not (n := len(differences)):
        return Estimate(reason="no fresh seed has a score for both prompts")
    mean = round(fmean(differences), 6) + 0.0
    if n < FEWEST_SEEDS:
        return Estimate(value=mean, n=n, reason=f"an interval needs at least {FEWEST_SEEDS} seeds")
    margin = critical_t(n - 1) * max(stdev(differences), _LEAST_SPREAD) / sqrt(n)
    low, high = max(-1, round(mean - margin, 6)), min(1, round(mean + margin, 6))
    return Estimate(value=mean, low=low, high=high, n=n)
