"""Differences within a prompt: between variants, and from its semantic to its cultural score."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from auditor.domain.bank import ASPECTS
from auditor.domain.scores import CULTURAL, DIMENSIONS, Dimension
from auditor.domain.shared_facets import comparable, row_means
from auditor.domain.stats.intervals import (
    DIFFERENCES,
    Estimate,
    Estimates,
    group_means,
    mean_intervals,
)
from auditor.results.reports.variants import EFFECT_SIDES, EffectKind
from auditor.results.scorecards.figures import Drop, Effect
from auditor.results.scorecards.grid import (
    CAUSE,
    Codes,
    Floats,
    Grid,
    column_means,
    numbered,
    numbered_pairs,
)

_SEMANTIC = [DIMENSIONS.index("subject"), DIMENSIONS.index("action")]
#: A share of less than this says more of the divisor than of the drop.
_LEAST_SEMANTIC = 0.25


def effects(grid: Grid, dimensions: Sequence[Dimension], headline: Dimension) -> list[Effect]:
    """Every dimension over all prompts, and the headline in each market."""
    variants, variant = numbered(grid.table.variant)
    kinds = {kind: sides for kind, sides in EFFECT_SIDES.items() if set(sides) <= set(variants)}
    if not kinds:
        return []
    pairs = numbered_pairs(grid.unit, numbered(grid.table.seed)[1])
    found = []
    for kind, sides in kinds.items():
        added, taken = (variant == variants.index(side) for side in sides)
        both = (grid.count(added) * grid.count(taken) > 0)[grid.generator]
        found += _effects(grid, kind, pairs, (added & both, taken & both), dimensions, headline)
    return found


def _effects(
    grid: Grid,
    kind: EffectKind,
    pairs: tuple[Codes, Codes],
    sides: tuple[NDArray[np.bool_], NDArray[np.bool_]],
    dimensions: Sequence[Dimension],
    headline: Dimension,
) -> list[Effect]:
    """`pairs` numbers the clips by generator, prompt and seed, and `sides` picks each variant's."""
    table, (first, pair), either = grid.table, pairs, sides[0] | sides[1]
    valid = table.geography_pair | (kind != "geography_reliance")
    rows = [np.flatnonzero(side & valid) for side in sides]
    cells = np.concatenate([pair[rows[0]], pair[rows[1]] + len(first)])
    both = column_means(table.values[np.concatenate(rows)], cells, 2 * len(first))
    plus, minus = comparable(both.reshape(2, len(first), -1))
    gaps = plus - minus
    means = column_means(gaps, grid.unit[first], grid.units)
    causes = grid.causes.copy()
    causes[(causes == 0) & np.isnan(gaps)[pair]] = CAUSE["unpaired"]
    causes[~valid] = CAUSE["not_applicable"]
    causes[~either] = 0

    found = []
    for markets, names in ((None, dimensions), (table.market[grid.of_prompt], [headline])):
        keys, groups = grid.groups(markets)
        tried = np.bincount(groups[grid.unit[either]], minlength=len(keys))
        for name in names:
            column = DIMENSIONS.index(name)
            figures = grid.figures(means[:, column], causes[:, column], groups, DIFFERENCES)
            found += [
                Effect(**fields, effect=kind, generator=generator, market=market, dimension=name)
                for (generator, market), fields, clips in zip(keys, figures, tried, strict=True)
                if clips and (market or markets is None)
            ]
    return found


def drops(grid: Grid, dimension: Dimension) -> list[Drop]:
    """Over all prompts, then by aspect."""
    if dimension not in (*CULTURAL, "culture_score"):
        return []
    column = DIMENSIONS.index(dimension)
    clips = np.stack([row_means(grid.table.values[:, _SEMANTIC]), grid.table.values[:, column]], 1)
    clips[np.isnan(clips).any(axis=1)] = np.nan
    if np.isnan(clips).all():
        return []
    causes = grid.causes[:, column]
    causes = np.where((causes == 0) & np.isnan(clips[:, 0]), CAUSE["unpaired"], causes)
    semantic, cultural = column_means(clips, grid.unit, grid.units).T

    found = []
    for aspects in (None, grid.table.aspect[grid.of_prompt]):
        keys, groups = grid.groups(aspects)
        figures = grid.figures(semantic - cultural, causes, groups, DIFFERENCES)
        before, after = (group_means(side, groups, len(keys)) for side in (semantic, cultural))
        relative = _relative(semantic, cultural, groups, before, after)
        found += [
            Drop(
                **figures[group],
                generator=generator,
                aspect=aspect,
                dimension=dimension,
                semantic=_known(before[group]),
                cultural=_known(after[group]),
                relative=relative[group],
            )
            for group, (generator, aspect) in enumerate(keys)
            if aspect or aspects is None
        ]
    places: dict[str | None, int] = {name: i for i, name in enumerate((None, *ASPECTS))}
    return sorted(found, key=lambda drop: places.get(drop.aspect, len(places)))


def _relative(
    semantic: Floats, cultural: Floats, groups: Codes, before: Floats, after: Floats
) -> list[Estimate]:
    """One minus the ratio of two means. Its error is that of `ratio * semantic - cultural`."""
    divisor = np.maximum(before, _LEAST_SEMANTIC)
    ratio = after / divisor
    # That residual runs from -1 to the ratio, and is scaled here to run from 0 to 1.
    scaled = (ratio[groups] * semantic - cultural + 1) / (ratio[groups] + 1)
    errors = mean_intervals(scaled, groups, len(before))
    low, high = (
        np.minimum(1 - ratio + (limit - errors.value) * (ratio + 1) / divisor, 1)
        for limit in (errors.low, errors.high)
    )
    estimates = Estimates(1 - ratio, low, high, errors.n)
    return [
        Estimate(n=int(errors.n[group]), reason=f"the semantic score is below {_LEAST_SEMANTIC}")
        if before[group] < _LEAST_SEMANTIC
        else estimates[group]
        for group in range(len(before))
    ]


def _known(value: float) -> float | None:
    return None if np.isnan(value) else round(float(value), 6)
