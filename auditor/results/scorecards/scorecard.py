"""Puts a scorecard together from a table of scores."""

from collections.abc import Sequence

from auditor.domain.markets import market_name
from auditor.domain.plan import VARIANTS
from auditor.domain.score_table import ScoreTable
from auditor.domain.scores import Dimension
from auditor.results.scorecards import cells, combining, differences, summary
from auditor.results.scorecards.faults import ReadWords, faults
from auditor.results.scorecards.grid import Grid, numbered
from auditor.results.scorecards.leaderboard import leaderboard, quality_ranking
from auditor.results.scorecards.records import MarketCard, Overview, Scorecard
from auditor.store.tables import RunRow


def overview(grid: Grid, runs: Sequence[RunRow]) -> Overview:
    judge = combining.one_judge(runs)
    board = leaderboard(grid, grid.headline)
    generators = [row.generator for row in board.places] + [row.generator for row in board.unranked]
    places = {generator: place for place, generator in enumerate(generators)}
    by_market = cells.cells(grid, by_market=True)
    return Overview(
        runs=[combining.scored_run(run) for run in runs],
        judge=judge,
        headline=grid.headline,
        dimensions=grid.dimensions,
        generators=generators,
        notes=[
            *combining.import_notes(runs),
            *summary.headline_notes(grid),
            *summary.facet_notes(grid),
        ],
        leaderboard=board,
        overall=sorted(cells.cells(grid, by_market=False), key=lambda cell: places[cell.generator]),
        cells=sorted(by_market, key=lambda cell: (places[cell.generator], cell.market)),
    )


def scorecard(table: ScoreTable, runs: Sequence[RunRow], read: ReadWords) -> Scorecard:
    whole = Grid(combining.told_apart(table, runs))
    if len(runs) > 1:
        combining.one_judge(runs)
        combining.check_plans(whole, runs)
    variant = next((name for name in VARIANTS if name in table.variant), "base")
    grid = whole.where(table.variant == variant)
    shown = overview(grid, runs)
    partial = combining.progress_notes(table, runs)
    shown.notes = [
        *partial,
        *shown.notes,
        *([f"There is no base clip, so these figures are of {variant}."] * (variant != "base")),
        *combining.pooling_notes(grid.table),
        *summary.unscored_notes(grid, shown.judge),
        *combining.own_notes(runs),
    ]
    markets, of_prompt = numbered(grid.table.market[grid.of_prompt])
    places = {market: place for place, market in enumerate(markets) if market}
    card = Scorecard(
        **dict(shown),
        summary=[],
        partial=bool(partial),
        variant=variant,
        prompts=len(set(table.prompt_id[whole.of_prompt])),
        clips=len(table),
        markets=[
            market_card(grid.where((of_prompt == places[market])[grid.prompt]), grid.headline, read)
            for market in sorted(places, key=market_name)
        ],
        aspects=cells.by_aspect(grid, grid.dimensions),
        categories=cells.by_category(grid, grid.dimensions),
        domains=cells.by_domain(grid, grid.dimensions),
        dispersion=cells.dispersion(grid, grid.headline),
        drops=differences.drops(grid, grid.headline),
        quality=quality_ranking(grid, shown.leaderboard),
        rates=cells.rates(grid, None),
        effects=differences.effects(whole, grid.dimensions, grid.headline),
    )
    card.summary = summary.of_scorecard(card)
    return card


def market_card(grid: Grid, headline: Dimension, read: ReadWords) -> MarketCard:
    """From a grid of one market."""
    market = grid.table.market[0]
    return MarketCard(
        market=market,
        name=market_name(market),
        prompts=grid.prompts,
        leaderboard=leaderboard(grid, headline),
        rates=cells.rates(grid, market),
        **vars(faults(grid, headline, read)),
    )
