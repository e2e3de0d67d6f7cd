"""A validation, for a terminal."""

from collections.abc import Sequence
from operator import attrgetter

import typer
from more_itertools import map_reduce

from auditor.domain.stats.intervals import Estimate
from auditor.trust.tuning.records import TuningReport
from auditor.trust.validation.records import (
    Calibrated,
    PairwiseRanking,
    Trust,
    ValidationReport,
    ValidationResult,
)
from auditor_api.cli.output import plain, say

Row = tuple[str, ...]


def print_validation(report: ValidationReport, by_market: bool) -> None:
    if not report.results and not report.ranking:
        say(
            "There are no ratings to validate against. Collect or import some with "
            "`auditor ratings`, or pass --ratings FILE."
        )
    for result in report.results:
        _print_result(result, by_market)
    _print_table(
        "Judges compared, on the clips that both scored",
        ("dimension", "judges", "difference in tau-b", "p", "better"),
        [
            (
                c.dimension,
                f"{c.first} - {c.second}",
                _figure(c.kendall),
                _p(c.p),
                c.better or "cannot tell",
            )
            for c in report.comparisons
        ],
    )
    apart = [(rater.rater, rater.apart) for rater in report.raters if rater.apart]
    _print_table("Raters who stand apart", (), apart)
    if report.ranking:
        _print_ranking(report.ranking)
    for judge, table in report.trust.items():
        _print_trust(judge, table)
    for run in report.runs:
        own = [c for c in report.calibrated if c.run == run.id and (by_market or c.market is None)]
        _print_calibrated(f" of run {run.name or run.id}" * (len(report.runs) > 1), own)
    if report.results or report.ranking:
        say("Intervals are 95%, over prompts.")
    for note in report.notes:
        say(f"Note: {note}")


def print_tuning(report: TuningReport) -> None:
    rows: list[Row] = []
    for one in report.dimensions:
        figures = [_figure(each) for each in (one.untuned, one.tuned, one.gain) if each]
        outcome = "better" if one.better else "not clearly better"
        cells = [*figures, outcome] if figures else ["", "", "", f"not tried: {one.reason}"]
        rows.append((one.rated, f"{one.clips} of {one.prompts} prompts", *cells))
    _print_table(
        f"Agreement of {report.judge} with ratings, on held-out prompts (Kendall's tau-b)",
        ("rated", "clips", "untuned", "tuned", "gain", ""),
        rows,
    )
    if report.saved is None:
        print("Nothing was saved: no gain is clear of 0. More rated prompts may show one.")
        return
    print(f"Saved what is better as the judge {report.saved}, fingerprint {report.fingerprint}.")
    if report.risk:
        print(report.risk)


def _print_result(result: ValidationResult, by_market: bool) -> None:
    scored_as = "+".join(result.scored_as)
    who = result.judge or "Raters alone"
    title = f"{who} on {result.dimension}" + f" (as {scored_as})" * (
        scored_as not in ("", result.dimension)
    )
    counts = {
        "clips": result.n,
        "raters": result.raters,
        "left out without a score": result.unscored,
        "left out as N/A": result.not_applicable,
    }
    typer.secho(plain(title), bold=True, nl=False)
    typer.echo(": " + ", ".join(f"{count:,} {what}" for what, count in counts.items() if count))
    if result.judge:
        _print_table("", ("", "Kendall's tau-b", "Spearman's rho"), _correlations(result))

    ceiling, alphas = result.ceiling, result.alphas
    rows: list[Row] = [
        ("against one rater", *_figures(ceiling.rater_rater, ceiling.judge_rater)),
        ("against the rest", *_figures(ceiling.rater_rest, ceiling.judge_rest)),
    ]
    header = ("tau-b of", "a rater", "the judge in their place")
    shown = 3 if result.judge else 2
    _print_table("", header[:shown], [row[:shown] for row in rows])
    levels = _figures(alphas.ordinal, alphas.interval, alphas.nominal)
    _print_table("", ("", "ordinal", "interval", "nominal"), [("raters' alpha", *levels)])
    if result.judge:
        _print_table("", (), [("score less rating", _figure(result.bias))])
    if by_market:
        _print_table(
            "",
            ("market", "Kendall's tau-b", "score less rating", "prompts"),
            [
                (m.market, *map(_figure, (m.kendall, m.bias)), f"{m.rating.n:,}")
                for m in result.markets
            ],
        )
    typer.echo()


def _correlations(result: ValidationResult) -> list[Row]:
    clips, within = result.over_clips, result.within_markets
    rows = [("over clips", *_figures(clips.kendall, clips.spearman))]
    if result.markets:
        rows.append(("within markets", *_figures(within.kendall, within.spearman)))
    for noun, means in (("markets", result.over_markets), ("generators", result.over_generators)):
        if means.kendall.n > 1:
            chance = [] if means.chance is None else [f"by chance: p {_p(means.chance)}"]
            label = f"over {means.kendall.n} {noun}"
            rows.append((label, *_figures(means.kendall, means.spearman), *chance))
    return rows


def _print_ranking(ranking: PairwiseRanking) -> None:
    _print_table(
        f"Ranking from {ranking.answers:,} pairwise answers (Bradley-Terry)",
        ("contender", "league", "won-tied-lost", "strength"),
        [
            (c.name, str(c.league), f"{c.wins}-{c.ties}-{c.losses}", _figure(c.strength))
            for c in ranking.contenders
        ],
    )
    _print_table(
        "Each score against those answers",
        ("judge", "score", "picks the same clip", "its order"),
        [(s.judge, s.dimension, _figure(s.picks), ", ".join(s.order)) for s in ranking.scores],
    )
    for note in ranking.notes:
        say(f"Note: {note}")


def _print_trust(judge: str, table: Sequence[Trust]) -> None:
    markets = map_reduce(table, attrgetter("dimension", "level"), lambda c: c.market or "no market")
    rows = [(*key, ", ".join(names)) for key, names in sorted(markets.items())]
    _print_table(f"Trust in {judge}, from all its rated runs", (), rows)


def _print_calibrated(whose: str, scores: Sequence[Calibrated]) -> None:
    _print_table(
        f"Human-calibrated scores{whose}",
        ("generator", "market", "dimension", "judge", "calibrated", ""),
        [
            (
                c.generator or "unknown",
                c.market or "all",
                c.dimension,
                f"{c.score:.3f}",
                "none" if c.estimate.value is None else _figure(c.estimate),
                c.advice,
            )
            for c in scores
        ],
    )


def _figure(estimate: Estimate) -> str:
    if estimate.value is None:
        return f"none: {estimate.reason}"
    if estimate.low is None:
        return f"{estimate.value:.3f} (no interval)"
    return f"{estimate.value:.3f} ({estimate.low:.2f} to {estimate.high:.2f})"


def _figures(*estimates: Estimate) -> list[str]:
    """A reason that they share is given once."""
    texts = [_figure(estimate) for estimate in estimates]
    return texts[:1] if estimates[0].value is None and len(set(texts)) == 1 else texts


def _p(p: float | None) -> str:
    return "-" if p is None else "<0.001" if p < 0.001 else f"{p:.3f}"


def _print_table(title: str, header: Row, rows: Sequence[Row]) -> None:
    if not rows:
        return
    if title:
        typer.secho(plain(title), bold=True)
    cells = [[" ".join(plain(cell).split()) for cell in row] for row in (header, *rows)]
    # A row's last cell may be a long reason, and sets no column's width.
    widths = [
        max([19 * (not title), *(len(row[i]) for row in cells if i < len(row) - 1)])
        for i in range(max(map(len, cells)))
    ]
    for number, row in enumerate(cells):
        if row:
            typer.secho(
                "  " + "   ".join(map(str.ljust, row, widths)).rstrip(), dim=not number or None
            )
    if title:
        typer.echo()
