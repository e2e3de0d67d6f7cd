"""The exact paired tests, and the level at which a family of such tests is held."""

from math import erfc, sqrt

import numpy as np
from numpy.typing import ArrayLike, NDArray

#: Differences are measured in this many steps up to the largest. Four rubric levels, averaged
#: over up to five clips, fall on whole steps.
_STEPS = 240
_EXACT_UP_TO = 300
_TIE = 1e-6


def sign_flip(differences: ArrayLike) -> tuple[float, float]:
    """The one-sided p-value for a drop, and the smallest that these magnitudes could have given.

    If nothing changed, each difference was as likely to have the other sign. The p-value is the
    share of all choices of sign whose sum is as low as the one seen. That holds for any scale and
    shape of the scores, and with no variance at all. On 0 and 1 it is McNemar's exact test.
    """
    moved = np.asarray(differences, dtype=np.float64)
    moved = moved[np.abs(moved) > _TIE]
    if not len(moved):
        return 1.0, 1.0
    steps = np.rint(moved * (_STEPS / np.abs(moved).max())).astype(np.int64)
    steps = steps[steps != 0]
    steps //= np.gcd.reduce(steps)
    least = 0.5 ** len(steps)
    # The sum moves two steps at a time, so one step is the continuity correction.
    z = (-int(steps.sum()) - 1) / sqrt(int(steps @ steps))
    # Counting is slow, and needless for a long sum or one that is nowhere near significant.
    if len(steps) > _EXACT_UP_TO or z < 1:
        return max(erfc(z / sqrt(2)) / 2, least), least
    return _share_at_most(np.abs(steps), int(steps[steps > 0].sum())), least


def _share_at_most(sizes: NDArray[np.int64], gain: int) -> float:
    """The share of all subsets of `sizes` that add up to `gain` or less."""
    ways = np.zeros(gain + 1)
    ways[0] = 1
    for size in sizes[sizes <= gain].tolist():
        ways[size:] = ways[size:] + ways[:-size]
    return float(ways.sum() * 0.5 ** len(sizes))


def permutation(choices: NDArray[np.float64]) -> tuple[float, float]:
    """`sign_flip` for differences that are skewed, as a mean of four minus a single value is.

    A row holds the difference that was seen, and then the others that were as likely if nothing
    changed. They add up to zero, so a row of two is a choice of sign.
    """
    if choices.shape[1] == 2:
        return sign_flip(choices[:, 0])
    gains = choices - choices.min(axis=1, keepdims=True)
    gains = gains[gains.max(axis=1) > _TIE]
    if not len(gains):
        return 1.0, 1.0
    steps = np.rint(gains * (_STEPS / gains.max())).astype(np.int64)
    steps //= np.gcd.reduce(steps, axis=None)
    least = float((steps == 0).mean(axis=1).prod())
    centred = steps - steps.mean(axis=1, keepdims=True)
    variance, third = (float((centred**moment).mean(axis=1).sum()) for moment in (2, 3))
    z = (centred[:, 0].sum() + 0.5) / sqrt(variance)
    if len(steps) > _EXACT_UP_TO or z > -1:
        from scipy.stats import pearson3

        return max(float(pearson3.cdf(z, third / variance**1.5)), least), least
    return _chance_at_most(steps, int(steps[:, 0].sum())), least


def _chance_at_most(steps: NDArray[np.int64], gain: int) -> float:
    """The chance that one value drawn from each row adds up to `gain` or less."""
    chances = np.zeros(gain + 1)
    chances[0] = 1
    for row in steps:
        shares = np.bincount(row)[: gain + 1] / len(row)
        so_far, chances = chances, np.zeros(gain + 1)
        for size in np.flatnonzero(shares).tolist():
            chances[size:] += shares[size] * so_far[: gain + 1 - size]
    return float(chances.sum())


def family_size(least: ArrayLike, error: float) -> int:
    """What to divide a family's error by, given the smallest p-value that each test could reach.

    This is Bonferroni's bound with Tarone's refinement: a test with too few changed pairs ever to
    be significant cannot raise a false alarm, so it takes no share of the error.
    """
    ordered = np.sort(np.asarray(least, dtype=np.float64))
    sizes = np.arange(1, len(ordered) + 2)
    able = np.searchsorted(ordered, error / sizes, side="right")
    return int(sizes[able <= sizes][0])
