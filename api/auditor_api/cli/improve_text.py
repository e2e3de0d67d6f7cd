"""An improvement on a terminal."""

from auditor.base.plurals import counted
from auditor.runs.improving.records import Improvement, Try
from auditor_api.cli.terminal import grid, plain_console, print_line, styled


def print_improvement(result: Improvement) -> None:
    print_line(f"{'Improved' if result.improved else 'Not improved'}. {result.summary}", bold=True)
    if (gain := result.gain).value is not None:
        interval = gain.reason or f"95% interval {gain.low:+.2f} to {gain.high:+.2f}"
        seeds = counted(gain.n, "fresh seed")
        print_line(f"Gain in culture score: {gain.value:+.2f} on {seeds} ({interval})")
    print_line(f"\nPrompt: {result.prompt}")
    if result.negative_prompt:
        print_line(f"Negative prompt: {result.negative_prompt}")
    rows = [_row("Original", result.original)]
    rows += [_row(f"Try {number}", tried) for number, tried in enumerate(result.tries, 1)]
    if fresh := result.confirmation:
        rows += [_row("Fresh, before", fresh.before), _row("Fresh, after", fresh.after)]
    print_line("")
    plain_console().print(grid([[styled(cell) for cell in row] for row in rows]))
    print_line("")
    for note in result.notes:
        print_line(f"Note: {note}")
    print_line(f"Improvement {result.id}: {counted(result.clips, 'clip')}, {result.spending}.")


def _row(name: str, tried: Try) -> list[str]:
    words = [tried.added.lstrip(". "), tried.negative_prompt and f"Avoid: {tried.negative_prompt}."]
    words += dict.fromkeys(
        clip.reason for clip in tried.clips if clip.status in ("refused", "failed")
    )
    score = "no score" if tried.score is None else f"{tried.score:.2f}"
    return [name, score, counted(len(tried.clips), "clip"), " ".join(filter(None, words))]
