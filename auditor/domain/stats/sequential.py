"""Tests that stay valid however often they are looked at.

Each is a bet that cannot gain on average if its hypothesis holds. The product of the prompts'
payoffs is an e-value, and by Ville's inequality it ever reaches 1/error with at most that chance,
whichever prompts are drawn next and whenever one stops. Everything here is a logarithm.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from auditor.domain.stats.power import USUAL_SD

Floats = NDArray[np.float64]

#: The most of its capital that a bet may lose on one prompt.
_MOST_AT_RISK = 0.9


def against_no_change(choices: Floats, stakes: Sequence[float]) -> Floats:
    """Prompts by stakes. The hypothesis and `choices` are those of `paired.permutation`.

    A stake suits the drop that is its size times the differences' variance. A row of NaN pays 0.
    """
    gains = -np.nan_to_num(choices)[:, :, None] * np.asarray(stakes)
    return np.asarray(gains[:, 0] - np.log(np.exp(gains).mean(axis=1)))


def against_a_drop(differences: Floats, drop: Floats) -> Floats:
    """The hypothesis is a mean fall of `drop` or more, however it is spread over the prompts."""
    stake = np.minimum(drop / (drop**2 + USUAL_SD**2), _MOST_AT_RISK / np.maximum(1 - drop, 1e-9))
    return np.nan_to_num(np.log1p(stake * (differences + drop)))


def mixed(by_stake: Floats) -> Floats:
    """Of capital that was split evenly among the stakes, which are the last axis."""
    return np.asarray(np.logaddexp.reduce(by_stake, axis=-1) - np.log(by_stake.shape[-1]))
