"""Makes clips' overall scores comparable where they were scored on different facets."""

import numpy as np
from numpy.typing import NDArray

from auditor.domain.plan import FACETS
from auditor.domain.scores import DIMENSIONS

Floats = NDArray[np.float64]

FACET_COLUMNS = [DIMENSIONS.index(facet) for facet in FACETS]
_CULTURE, _MEAN, _ELEMENT = map(DIMENSIONS.index, ("culture_score", "facet_mean", "element"))
#: A judge's scores have two decimals.
_ROUNDING = 0.01


def row_means(values: Floats) -> Floats:
    """Along the last axis, without the NaNs."""
    known = (~np.isnan(values)).sum(axis=-1)
    return np.where(known > 0, np.nansum(values, axis=-1) / np.maximum(known, 1), np.nan)


def comparable(sides: Floats) -> Floats:
    """Sides by rows by dimensions, with the overall scores over the facets that all sides have.

    Whatever held a `culture_score` down still does, and one that its element carries stands.
    """
    missing = np.isnan(sides[..., FACET_COLUMNS])
    uneven = (missing != missing[0]).any(axis=(0, 2)) & ~np.isnan(sides[..., _CULTURE]).any(axis=0)
    if not uneven.any():
        return sides
    own = sides[:, uneven]
    facets, whole = own[..., FACET_COLUMNS], own[..., _CULTURE]
    mean = row_means(facets)
    shared = row_means(np.where(missing[:, uneven].any(axis=0), np.nan, facets))
    # Where there is no `facet_mean`, the headline is a plain mean, as CultureScore's is.
    plain = np.isnan(own[..., _MEAN])
    limit = np.where(whole < mean - _ROUNDING, whole, np.where(plain, np.nan, own[..., _ELEMENT]))
    carried = (np.isnan(mean) | (whole > mean + _ROUNDING)).any(axis=0)
    own[..., _CULTURE] = np.where(carried, whole, np.fmin(shared, limit))
    own[..., _MEAN] = np.where(plain, np.nan, shared)
    result = sides.copy()
    result[:, uneven] = own
    return result
