"""A scorecard's main results and limits, in plain sentences."""

from collections.abc import Iterable, Sequence

from more_itertools import map_reduce

from auditor.domain.markets import market_in_prose
from auditor.domain.numerals import interval, number
from auditor.domain.plan import FACETS
from auditor.domain.scores import DIMENSIONS, Dimension
from auditor.results.scorecards.figures import Dispersion, Leaderboard, Rates
from auditor.results.scorecards.grid import CAUSE, Grid
from auditor.results.scorecards.records import Scorecard, ScoringJudge
from auditor.results.scorecards.wording import listed, names, stated, subject


def of_scorecard(card: Scorecard) -> list[str]:
    if not card.dimensions:
        return ["Nothing has been scored.", *of_rates(card.rates, card.generators)]
    first = card.generators[0]
    said = of_leaderboard(card.leaderboard)
    said += [
        _of_dispersion(row) for row in card.dispersion if row.generator == first and row.markets > 1
    ]
    if card.quality and card.quality.verdict == "disagrees":
        said.append(card.quality.text)
    return [*said, *of_rates(card.rates, card.generators)]


def of_leaderboard(board: Leaderboard, where: str = "") -> list[str]:
    """`where` is as in " in Japan"."""
    if not board.places:
        reasons = [f"For {subject(row.generator)}, {row.reason}." for row in board.unranked[:3]]
        return [" ".join([f"No generator can be ranked{where}.", *reasons])]
    top = board.places[0]
    score = f"{stated(top)} on {board.dimension}"
    if len(board.places) == 1:
        said = [f"{_opening(top.generator)} scores {score}{where}."]
    elif len(board.leaders) == 1:
        said = [f"{_opening(top.generator)} is the best generator{where}, with {score}."]
    else:
        said = [
            f"No generator is clearly best{where}: {names(board.leaders)} are tied. The first, "
            f"{subject(top.generator)}, has {score}."
        ]
    if unranked := [row.generator for row in board.unranked]:
        said.append(f"There is too little shared evidence to rank {names(unranked)}.")
    return said


def of_rates(rates: Sequence[Rates], generators: Sequence[str | None]) -> list[str]:
    """Every generator's refusals, since they decide ranks, and the failures of `generators`."""

    def shares(counts: Iterable[tuple[int, Rates]]) -> str:
        most_first = sorted(counts, key=lambda each: -each[0] / max(each[1].clips, 1))
        parts = [f"{n:,} of {r.clips:,} for {subject(r.generator)}" for n, r in most_first if n]
        return listed(parts, 3)

    said = []
    if refused := shares((row.refused, row) for row in rates):
        said.append(f"Refused clips count as 0 in the ranking: {refused}.")
    if failed := shares((row.failed, row) for row in rates if row.generator in generators):
        said.append(f"The scores leave out clips that failed: {failed}.")
    return said


def _of_dispersion(row: Dispersion) -> str:
    if not (row.differ and row.best and row.worst):
        return (
            f"No two markets clearly differ for {subject(row.generator)}: best minus worst is "
            f"{number(row.value)} ({interval(row)}), and noise alone would give "
            f"{number(row.by_chance)}."
        )
    return (
        f"Markets differ for {subject(row.generator)}: its mean is highest in "
        f"{market_in_prose(row.best)} and lowest in {market_in_prose(row.worst)}, "
        f"{number(row.value)} apart ({interval(row)})."
    )


def headline_notes(grid: Grid) -> list[str]:
    if grid.headline == "culture_score" or not grid.dimensions:
        return []
    have = "few" if "culture_score" in grid.dimensions else "no"
    return [f"The headline is {grid.headline}, because {have} prompts have a culture_score."]


def facet_notes(grid: Grid) -> list[str]:
    """For each generator whose `culture_score` lacks a facet that another's has."""
    if grid.headline != "culture_score":
        return []
    facets = [facet for facet in FACETS if facet in grid.dimensions]
    own = {
        generator: [facet for facet in facets if grid.coverage[facet][row]]
        for row, generator in enumerate(grid.generators)
    }
    return [
        f"Of the facets, {subject(generator)} has only {listed(has)}, and is compared on that."
        for generator, has in own.items()
        if 0 < len(has) < len(facets)
    ]


def unscored_notes(grid: Grid, judge: ScoringJudge) -> list[str]:
    """A dimension without any score has no cells, and must not vanish unremarked."""
    absent = [name for name in DIMENSIONS if name not in (*grid.dimensions, "facet_mean")]
    if not grid.dimensions or not absent:
        return []
    if not judge.has_evidence:
        return [f"The scores cover only {listed(grid.dimensions, len(DIMENSIONS))}."]

    def gravest(name: Dimension) -> str:
        causes = grid.causes[:, DIMENSIONS.index(name)]
        found = (cause for cause in ("failed", "not_assessed") if CAUSE[cause] in causes)
        return next(found, "not_applicable").replace("_", " ")

    groups = map_reduce(absent, gravest)
    parts = [f"{listed(own, len(DIMENSIONS))} ({why})" for why, own in groups.items()]
    return [f"No clip has a score on {', nor on '.join(parts)}."]


def _opening(generator: str | None) -> str:
    return "An unnamed generator" if generator is None else generator
