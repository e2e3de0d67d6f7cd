"""A comparison, for a terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from auditor.domain.sections import Section
from auditor.results.gate import wording
from auditor.results.gate.records import Comparison
from auditor.results.reports import labels
from auditor_api.cli.section_text import print_table
from auditor_api.cli.terminal import TONES, plain_console, styled

_CLIPS_SHOWN = 5


def print_comparison(comparison: Comparison) -> None:
    """The verdict comes last, where the end of a log shows it."""
    console = plain_console()
    console.print(styled(wording.title(comparison), "bold"))
    console.print(styled(wording.basis(comparison), "dim"))
    _table(console, "", wording.score_headings(comparison), wording.score_rows(comparison))
    _lines(console, "Untested", wording.untested(comparison))
    _lines(console, "Notes", comparison.notes)
    if comparison.regressions:
        worse = [wording.worse_row(clip) for clip in comparison.worse_clips[:_CLIPS_SHOWN]]
        title = f"Clips that got worse ({len(worse)} of {comparison.worse_total:,})"
        _table(console, title, wording.WORSE_HEADINGS, worse)
        _lines(console, "Regressions", wording.findings(comparison, comparison.regressions))
    else:
        short = [wording.power_row(comparison, p) for p in comparison.power if not p.enough]
        _table(console, "Too little power", wording.POWER_HEADINGS, short)
    _lines(console, "In doubt", wording.findings(comparison, comparison.doubts))
    tone = TONES[labels.tone(comparison.verdict)]
    verdict = styled(f"\n{wording.VERDICTS[comparison.verdict]}. ", tone)
    console.print(Text.assemble(verdict, styled(comparison.summary)), soft_wrap=True)


def _table(
    console: Console, title: str, headings: Sequence[str], rows: Sequence[Sequence[str]]
) -> None:
    if not rows:
        return
    console.print(styled(f"\n{title}" if title else "", "bold"))
    print_table(console, Section(title, headings, rows))


def _lines(console: Console, title: str, lines: Sequence[str]) -> None:
    if lines:
        console.print(styled(f"\n{title}", "bold"))
    for line in lines:
        console.print(styled(f"- {line}"), soft_wrap=True)
