"""Reads what people said of clips, in whichever run they said it."""

from collections.abc import Collection, Sequence
from datetime import UTC
from math import inf
from typing import Protocol

from more_itertools import chunked, map_reduce
from sqlalchemy import Connection, Engine

from auditor.store import ratings, sign_offs
from auditor.store.rating_tables import SignOffRow
from auditor.store.tables import RunRow
from auditor.trust.ratings.current import current_among
from auditor.trust.ratings.records import SIGNED_OFF, Rating
from auditor.trust.ratings.roster import Clip, roster_part
from auditor.trust.sign_off.records import Decision, Review
from auditor.trust.sign_off.standing import Alarms, decided

_BATCH = 500


class Reviewable(Protocol):
    id: str
    review: Review | None


def add_reviews(engine: Engine, run: RunRow, clips: Sequence[Reviewable]) -> None:
    """Fill in the `review` of some of the run's clips."""
    with engine.connect() as connection:
        found = reviews(connection, run, [clip.id for clip in clips])
    for clip in clips:
        clip.review = found.get(clip.id)


def reviews(connection: Connection, run: RunRow, clip_ids: Collection[str]) -> dict[str, Review]:
    """By clip id, for those of which anyone said anything. The rest of the run is not read."""
    if not ratings.ticks(connection):
        return {}
    return {
        clip_id: review
        for batch in chunked(clip_ids, _BATCH)
        for clip_id, review in _reviews(connection, roster_part(connection, run, batch)).items()
    }


def _reviews(connection: Connection, clips: Sequence[Clip]) -> dict[str, Review]:
    subjects = [clip.subject for clip in clips]
    histories = map_reduce(sign_offs.history(connection, subjects), lambda row: row.subject)
    verdicts = sign_offs.verdicts(connection, [c.id for c in clips if c.subject in histories])
    rows = [row for row in ratings.of_subjects(connection, subjects) if row.source != SIGNED_OFF]
    given = map_reduce(current_among(connection, rows, None).values(), lambda one: one.row.subject)
    return {
        clip.id: _review(
            histories.get(clip.subject, ()),
            Alarms.of(verdicts.get(clip.id)),
            [one.of(clip) for one in given.get(clip.subject, ())],
        )
        for clip in clips
        if clip.subject in histories or clip.subject in given
    }


def _review(history: Sequence[SignOffRow], alarms: Alarms, given: Sequence[Rating]) -> Review:
    whole, each = decided(history, alarms)
    return Review(
        decision=_decision(whole) if whole else None,
        findings={number: _decision(row) for number, row in each.items()},
        history=[_decision(row) for row in reversed(history)],
        ratings=sorted(given, key=lambda one: one.rating or inf),
    )


def _decision(row: SignOffRow) -> Decision:
    said = row.model_dump(include={"decision", "reviewer", "note", "finding", "run_id"})
    return Decision(**said, decided_at=row.created_at.replace(tzinfo=UTC))
