"""Decisions and ratings in a terminal."""

from rich.text import Text

from auditor import Review, SignOffList
from auditor.results.reports import review_view
from auditor_api.cli.terminal import TONES, grid, plain_console, styled


def print_review(review: Review) -> None:
    plain_console().print(grid(review_rows(review)))


def print_sign_offs(signed: SignOffList) -> None:
    console = plain_console()
    for clip in signed.items:
        status = review_view.STATUSES[clip.review.status].label
        about = [status, clip.name or clip.prompt_id, clip.market, clip.generator, clip.id]
        console.print(styled(" · ".join(filter(None, about)), "bold"), soft_wrap=True)
        console.print(grid(review_rows(clip.review)), "")
    counts = (f"{review_view.STATUSES[key].label}: {n:,}." for key, n in signed.counts.items() if n)
    console.print(" ".join(counts) or "No clip has a decision or a review queue's answer.")


def review_rows(review: Review) -> list[tuple[Text, Text]]:
    """Decisions, newest first, and then ratings."""
    said = [(review_view.decision(one), one.finding) for one in review.history]
    said += [(review_view.rating(one), None) for one in review.ratings]
    return [
        (
            styled(mark.label, TONES[mark.tone]),
            styled(f"{mark.text} ")
            + styled(mark.when + (f"\nOn the finding: {finding}" if finding else ""), "dim"),
        )
        for mark, finding in said
    ]
