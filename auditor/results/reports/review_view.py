"""What people said of a clip, in the words that pages and the terminal show."""

from collections import Counter
from typing import NamedTuple

from auditor.base.plurals import counted
from auditor.results.reports import labels
from auditor.results.reports.labels import Tone
from auditor.trust.ratings.records import HIGHEST, Rating
from auditor.trust.sign_off.records import Choice, Decision, Review, ReviewStatus


class Mark(NamedTuple):
    label: str
    tone: Tone
    #: Who said so, and why.
    text: str = ""
    when: str = ""


STATUSES: dict[ReviewStatus, Mark] = {
    "reject": Mark("Rejected", "bad"),
    "rated_low": Mark("Rated low", "bad"),
    "undecided": Mark("Undecided", "plain"),
    "false_alarm": Mark("False alarm", "good"),
    "approve": Mark("Approved", "good"),
}
_ON_FINDINGS: dict[Choice, str] = {"approve": "accepted", "false_alarm": "dismissed"}


def headline(review: Review | None) -> Mark | None:
    """What is shown in place of the judge's verdict: a decision, or else a low rating."""
    return marks(review)[0] if review and review.status != "undecided" else None


def marks(review: Review | None) -> list[Mark]:
    """The clip's decision, its lowest rating and its findings' decisions, as far as it has them."""
    if review is None:
        return []
    found = [decision(review.decision)] if review.decision else []
    if lowest := review.lowest:
        found.append(rating(lowest)._replace(tone="bad" if review.rated_low else "plain"))
    counts = Counter(one.decision for one in review.findings.values() if one.finding is not None)
    return found + [
        Mark(f"{counted(counts[choice], 'finding')} {words}", "plain")
        for choice, words in _ON_FINDINGS.items()
        if counts[choice]
    ]


def decision(said: Decision) -> Mark:
    text = _with_note(f"By {said.reviewer}", said.note)
    return STATUSES[said.decision]._replace(text=text, when=f"{said.decided_at:%Y-%m-%d %H:%M} UTC")


def rating(said: Rating) -> Mark:
    label = "N/A" if said.rating is None else f"Rated {said.rating:g} of {HIGHEST}"
    text = f"By {said.rater}, on {labels.words(said.dimension).lower()}"
    return Mark(label, "plain", _with_note(text, said.comment))


def _with_note(text: str, note: str | None) -> str:
    return f"{text}: “{note}”" if note else f"{text}."
