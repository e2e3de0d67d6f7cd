"""The tables that scorecards and market answers have in common."""

from collections.abc import Iterable, Sequence

from auditor.base.plurals import counted
from auditor.domain.markets import market_name
from auditor.domain.numerals import Style, number
from auditor.domain.sections import Row, Section, Shown
from auditor.domain.stats.intervals import Estimate
from auditor.results.reports import labels
from auditor.results.scorecards import wording
from auditor.results.scorecards.figures import Figure, Leaderboard, ScoreFigure
from auditor.results.scorecards.records import MarketAnswer, MarketCard
from auditor.results.scorecards.wording import named
from auditor.trust.validation.records import Calibrated


def shown(estimate: Estimate, style: Style = "score", *, graded: bool = False) -> Shown:
    """With the trust in it and the clips that it leaves out, where it knows them."""
    trust = labels.trust_mark(estimate.trust) if isinstance(estimate, ScoreFigure) else ""
    left_out = wording.left_out(estimate) if isinstance(estimate, Figure) else ""
    return Shown(estimate, style, graded=graded, trust=trust, left_out=left_out)


def score(estimate: Estimate) -> Shown:
    return shown(estimate, graded=True)


def matrix(
    title: str,
    corner: str,
    entries: Iterable[tuple[str, str, Shown]],
    columns: Sequence[str],
    about: str = "",
    *,
    detail: bool = False,
) -> Section:
    """From each figure's row and column. Rows come in order of appearance."""
    rows: dict[str, dict[str, Shown]] = {}
    for row, column, cell in entries:
        rows.setdefault(row, {})[column] = cell
    used = [column for column in columns if any(column in own for own in rows.values())]
    body: list[Row] = [[row, *(own.get(c, "") for c in used)] for row, own in rows.items()]
    return Section(title, [corner, *used], body, about, detail, matrix=True)


def leaderboard(board: Leaderboard, title: str = "Leaderboard", about: str = "") -> Section:
    rows: list[Row] = [
        [wording.rank(p), named(p.generator), score(p), ", ".join(map(named, p.tied_with))]
        for p in board.places
    ]
    rows += [["", named(row.generator), "", f"Not ranked: {row.reason}"] for row in board.unranked]
    about = about or (
        f"On {counted(board.prompts, 'shared prompt')}, with each pair compared on its own. "
        "A refusal counts as 0. A range of ranks is a tie."
    )
    head = ["Rank", "Generator", board.dimension, "Tied with"]
    return Section(title, head, rows if len(rows) > 1 else [], about)


def calibrated(
    title: str, found: Iterable[Calibrated], about: str = "", *, detail: bool = False
) -> Section:
    rows: list[Row] = [
        [
            f"{market_name(one.market) if one.market else 'All markets'} · {named(one.generator)}",
            one.dimension,
            number(one.score),
            score(one.estimate),
            one.advice,
        ]
        for one in found
    ]
    head = ["Market and generator", "Dimension", "Judge", "Calibrated", "More ratings"]
    return Section(title, head, rows, about, detail)


def faults(markets: Sequence[MarketCard | MarketAnswer], most: int | None = None) -> list[Section]:
    """`most` is how many of each kind a market shows."""
    intrusions: list[Row] = [
        [
            m.name,
            i.text,
            f"{i.clips:,}",
            shown(i.rate, "percent"),
            ", ".join(map(named, i.generators)),
        ]
        for m in markets
        for i in m.intrusions[:most]
    ]
    violations = [
        (m.name, named(v.generator), shown(v, "percent")) for m in markets for v in m.violations
    ]
    norms: list[Row] = [
        [m.name, norm.text or norm.norm, f"{norm.clips:,}", shown(norm, "percent")]
        for m in markets
        for norm in m.violated_norms[:most]
    ]
    worst: list[Row] = [
        [
            m.name,
            f"{number(clip.score)} {labels.trust_mark(clip.trust)}".strip(),
            named(clip.generator),
            "\n".join(
                filter(None, [clip.prompt or clip.prompt_id, clip.finding, f"clip {clip.id}"])
            ),
        ]
        for m in markets
        for clip in m.worst_clips[:most]
    ]
    generators = list(dict.fromkeys(generator for _, generator, _ in violations))
    doubts = {v.standing for m in markets for v in m.violations} - {"reliable"}
    doubt = "".join(f" ({standing} verdicts)" for standing in doubts)
    return [
        Section("Commonest intrusions", ["Market", "Drawn", "Clips", "Share", "By"], intrusions),
        matrix(
            f"Norm violations{doubt}",
            "Market",
            violations,
            generators,
            "Clips that break a norm, of those in which any norm was observed.",
        ),
        Section(f"Most violated norms{doubt}", ["Market", "Norm", "Clips", "Share"], norms),
        Section("Worst clips", ["Market", "Score", "Generator", "Prompt and finding"], worst),
    ]
