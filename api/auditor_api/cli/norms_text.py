"""Norms and their verdicts, for a terminal."""

from collections.abc import Sequence

from rich.table import Table
from rich.text import Text

from auditor import AuditReport
from auditor.base.plurals import counted
from auditor.domain.markets import market_name
from auditor.domain.norms import Norm
from auditor.results.reports.clip_view import NormLine, clip_view
from auditor_api.cli.audit_text import norm_row
from auditor_api.cli.output import say
from auditor_api.cli.terminal import aligned, grid, plain_console, styled


def print_norms(norms: Sequence[Norm]) -> None:
    for line in aligned([(norm.id, norm.category or "-", norm.text) for norm in norms]):
        print(line)
    say(counted(len(norms), "norm"))


def print_norm(norm: Norm) -> None:
    table = Table.grid(padding=(0, 2))
    for name, value in norm.model_dump(exclude_defaults=True).items():
        table.add_row(
            Text(name, "dim"), styled(value if isinstance(value, str) else ", ".join(value))
        )
    plain_console().print(table)


def print_norm_audit(report: AuditReport) -> None:
    console = plain_console()
    market = market_name(report.market) if report.market else "no market"
    console.print(styled(f"Norms of {market}, judged by {report.judge.name}", "bold"))
    for clip in report.clips:
        view = clip_view(clip)
        console.print(styled(f"{view.outcome.label}. {view.outcome.text}"))
        console.print(_verdict_table(view.norms))
    if (standing := report.norm_standing) and not standing.reliable:
        console.print(
            styled(f"\nThese verdicts are {standing.status}. {standing.reason}", "yellow")
        )
    if report.judge.screening:
        console.print(
            "\nA screening judge: it finds suspects, and cannot clear a clip.", style="dim"
        )
    console.print(f"Audit {report.id}", style="dim")


def _verdict_table(norms: Sequence[NormLine]) -> Table:
    """Norms whose setting is not in the clip share the last row."""
    elsewhere = [line for line in norms if line.elsewhere and len(norms) > 1]
    rows = [norm_row(line, f"{line.text} ({line.id})") for line in norms if line not in elsewhere]
    if ids := ", ".join(line.id for line in elsewhere):
        rows.append((styled("not observable"), styled(f"Their setting is not seen: {ids}")))
    return grid([spaced for row in rows for spaced in ((), row)])
