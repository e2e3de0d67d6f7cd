"""Means by market, aspect, category and domain, and what follows from them directly."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from auditor.domain.bank import ASPECTS, DOMAINS, EVERYDAY, Aspect
from auditor.domain.scores import DIMENSIONS, Dimension
from auditor.domain.stats.intervals import group_means
from auditor.domain.stats.spread import spread
from auditor.results.scorecards.figures import Cell, Dispersion, Figure, GroupCell, Rates
from auditor.results.scorecards.grid import CAUSE, Codes, Grid, numbered

#: CultureVidBench's three groups of aspects, and ours.
CATEGORIES: dict[str, tuple[Aspect, ...]] = {
    "material culture": ("food", "clothing", "architecture", "decoration"),
    "practice and performance": (
        "greeting", "dining", "celebration", "dance", "game", "sport", "concert",
    ),
    "ritual": ("wedding", "funeral", "religion"),
    "everyday life": EVERYDAY,
}  # fmt: skip
_CATEGORY = {aspect: name for name, aspects in CATEGORIES.items() for aspect in aspects}

#: A market with fewer prompts would be the best or the worst by luck.
SPREAD_PROMPTS = 5


def cells(grid: Grid, *, by_market: bool) -> list[Cell]:
    keys, groups = grid.groups(grid.table.market[grid.of_prompt] if by_market else None)
    ids, of_clip = numbered(grid.table.run_id)
    clips = np.bincount(groups[grid.unit] * len(ids) + of_clip, minlength=len(keys) * len(ids))
    runs = [
        {"run" if np.count_nonzero(own) == 1 else "main_run": ids[own.argmax()]}
        for own in clips.reshape(len(keys), len(ids))
    ]
    scores = {name: grid.scores(name, groups) for name in grid.dimensions}
    return [
        Cell(
            **scores[name][group],
            generator=generator,
            market=market,
            dimension=name,
            **runs[group],
        )
        for group, (generator, market) in enumerate(keys)
        if market or not by_market
        for name in scores
    ]


def by_aspect(grid: Grid, dimensions: Sequence[Dimension]) -> list[GroupCell]:
    return _group_cells(grid, grid.table.aspect[grid.of_prompt].tolist(), ASPECTS, dimensions)


def by_category(grid: Grid, dimensions: Sequence[Dimension]) -> list[GroupCell]:
    labels = [_CATEGORY.get(aspect) for aspect in grid.table.aspect[grid.of_prompt]]
    return _group_cells(grid, labels, list(CATEGORIES), dimensions)


def by_domain(grid: Grid, dimensions: Sequence[Dimension]) -> list[GroupCell]:
    return _group_cells(grid, grid.table.domain[grid.of_prompt].tolist(), DOMAINS, dimensions)


def _group_cells(
    grid: Grid, labels: Sequence[str | None], order: Sequence[str], dimensions: Sequence[Dimension]
) -> list[GroupCell]:
    keys, groups = grid.groups(labels)
    scores = {name: grid.scores(name, groups) for name in dimensions}
    found = [
        GroupCell(**scores[name][group], generator=generator, group=label, dimension=name)
        for group, (generator, label) in enumerate(keys)
        if label
        for name in dimensions
    ]
    places = {label: place for place, label in enumerate(order)}
    return sorted(found, key=lambda cell: places.get(cell.group, len(places)))


def rates(grid: Grid, market: str | None) -> list[Rates]:
    """Of the clips that have ended. `market` labels a grid of one market."""
    keys, groups = grid.groups()
    causes = grid.causes[:, 0]
    untried = np.isin(causes, (CAUSE["pending"], CAUSE["cancelled"]))

    def rate(cause: int) -> tuple[list[Figure], Codes]:
        shares = group_means(np.where(untried, np.nan, causes == cause), grid.unit, grid.units)
        figures = grid.figures(shares, np.where(untried, causes, 0), groups)
        return [Figure(**fields) for fields in figures], count(causes == cause)

    def count(clips: NDArray[np.bool_]) -> Codes:
        return np.bincount(groups[grid.unit][clips], minlength=len(keys))

    (refusal, refused), (failure, failed) = rate(CAUSE["refused"]), rate(CAUSE["clip_failed"])
    ended = count(~untried)
    return [
        Rates(
            generator=generator,
            market=market,
            clips=int(ended[group]),
            refused=int(refused[group]),
            failed=int(failed[group]),
            refusal=refusal[group],
            failure=failure[group],
        )
        for group, (generator, _) in enumerate(keys)
    ]


def dispersion(grid: Grid, dimension: Dimension) -> list[Dispersion]:
    keys, groups = grid.groups(grid.table.market[grid.of_prompt])
    means = grid.means[:, DIMENSIONS.index(dimension)]
    causes = grid.causes[:, DIMENSIONS.index(dimension)]
    left_out = grid.figures(means, causes, grid.groups()[1])
    scored = np.flatnonzero(~np.isnan(means))
    cuts = np.bincount(groups[scored], minlength=len(keys)).cumsum()
    of_group = np.split(means[scored[np.argsort(groups[scored], kind="stable")]], cuts)
    found = []
    for generator, whole in zip(grid.generators, left_out, strict=True):
        own = {
            market: of_group[group]
            for group, (maker, market) in enumerate(keys)
            if maker == generator and market
        }
        kept = {market: values for market, values in own.items() if len(values) >= SPREAD_PROMPTS}
        figure = Dispersion(
            generator=generator,
            dimension=dimension,
            n=sum(map(len, kept.values())),
            left_out=whole["left_out"],
            markets=len(kept),
            too_few=sorted(own.keys() - kept.keys()),
            reason=f"it needs two markets with at least {SPREAD_PROMPTS} scored prompts each",
        )
        if len(kept) > 1:
            seen, markets = spread(list(kept.values())), list(kept)
            limits = {
                key: round(getattr(seen, key), 6) for key in ("value", "low", "high", "by_chance")
            }
            ends = (
                {"best": markets[seen.highest], "worst": markets[seen.lowest]} if seen.value else {}
            )
            figure = figure.model_copy(
                update=limits | ends | {"differ": seen.low > 0, "reason": None}
            )
        found.append(figure)
    return found
