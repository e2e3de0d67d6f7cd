"""Stores a table of ratings, whole or not at all."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from math import isclose
from typing import Any

from more_itertools import map_reduce
from sqlalchemy import Connection

from auditor.base.digest import digest
from auditor.errors import InputError
from auditor.store import ratings as store
from auditor.store.rating_tables import RatingRow
from auditor.store.tables import RunRow
from auditor.tables import each
from auditor.trust.ratings.current import CurrentRating, Key, current_among, current_in
from auditor.trust.ratings.files import CLIP_HINTS, RatingTable, TableRating, contradiction
from auditor.trust.ratings.matching import ClipReference, Match, Matcher, runs_naming
from auditor.trust.ratings.records import SIGNED_OFF, RatingsImported
from auditor.trust.ratings.roster import Clip, Roster

_SAMPLE = ("random", "picked", "inclusion", "frame", "frame_size", "campaign_id")
_REFERENCE = ("clip", "clip_id", "sha256", "prompt_id", "market", "generator")
_OUTCOMES = ("corrected", "added", "outdated", "unchanged")


@dataclass(frozen=True)
class ImportTerms:
    run: RunRow | None
    #: For rows that do not say; None leaves a stored rating as random as it was.
    random: bool | None
    #: Whether a value that has been corrected since may come back.
    replace: bool
    #: The digest of the table's ratings.
    source: str


def import_table(connection: Connection, table: RatingTable, terms: ImportTerms) -> RatingsImported:
    references = each(table.given, _reference)
    distinct = dict(zip(reversed(references), reversed(table.given), strict=True))
    matcher = Matcher(connection, [terms.run] if terms.run else runs_naming(connection, distinct))
    matches = matcher.match(distinct)
    each(reversed(distinct), lambda given: _refuse_doubt(matches[given], distinct[given]))
    unknown = [reference.clip for reference in reversed(distinct) if not matches[reference].clips]
    if terms.run and len(unknown) == len(distinct):
        roster = matcher.rosters[terms.run.id]
        like = f" Its clips are called like {_example(roster)!r}." if roster.clips else ""
        raise InputError(
            f"The run {roster.name!r} holds none of these clips, such as {unknown[0]!r}.{like}"
        )

    by_subject = {_subject(reference): match for reference, match in matches.items()}
    _attach(connection, store.waiting(connection), by_subject, matcher)
    runs = {clip.run_id for match in matches.values() for clip in match.clips}
    stored = {run: current_in(connection, matcher.rosters[run]) for run in runs}
    waiting = current_among(connection, store.waiting(connection), None)
    seen: dict[Key, TableRating] = {}
    rows: list[dict[str, Any]] = []

    def place(pair: tuple[TableRating, ClipReference]) -> str:
        given, reference = pair
        outcomes = set()
        places: Sequence[Clip | None] = matches[reference].clips
        for clip in places or [None]:
            fields = clip.stored() if clip else _waiting(reference)
            key = (str(fields["subject"]), given.rating.rater, given.rating.dimension)
            if (first := seen.setdefault(key, given)) is not given:
                if first.rating.rating != given.rating.rating:
                    raise contradiction(first, given)
                return "unchanged"
            old = (stored[clip.run_id] if clip else waiting).get(key)
            if old and old.row.source == SIGNED_OFF and not given.picked:
                # It corrects no sign-off, and so must not take over being picked.
                old = None
            outcomes.add(outcome := _outcome(given, old, terms))
            if outcome in ("added", "corrected"):
                roster = matcher.rosters[clip.run_id] if clip else None
                rows.append(fields | _said(given, old, roster, terms))
        return min(outcomes, key=_OUTCOMES.index)

    counts = Counter(each(zip(table.given, references, strict=True), place))
    store.add(connection, rows)
    return RatingsImported(
        **{outcome: counts[outcome] for outcome in _OUTCOMES},
        waiting=sum(not matches[reference].clips for reference in references),
        runs=sorted(matcher.rosters[run].name for run in runs),
        warnings=[*table.warnings, *_warnings(unknown, counts["outdated"], terms)],
    )


def attach_waiting(connection: Connection) -> None:
    """Give ratings that were waiting for their clips to the runs that have ended since."""
    batches = map_reduce(store.waiting(connection), lambda row: row.created_at)
    for stored_at, rows in batches.items():
        references = {
            row.subject: ClipReference(**{name: getattr(row, name) for name in _REFERENCE})
            for row in rows
        }
        runs = runs_naming(connection, references.values())
        later = [run for run in runs if run.finished_at and run.finished_at >= stored_at]
        matcher = Matcher(connection, later)
        matches = matcher.match(references.values())
        _attach(connection, rows, {s: matches[r] for s, r in references.items()}, matcher)


def _attach(
    connection: Connection, rows: Sequence[RatingRow], found: Mapping[str, Match], matcher: Matcher
) -> None:
    rows = [row for row in rows if row.subject in found and found[row.subject].clips]
    kept = ("rater", "dimension", "rating", "comment", "created_at", "source", *_SAMPLE)
    copies = [
        {name: getattr(row, name) for name in kept}
        | clip.stored()
        | _frame(matcher.rosters[clip.run_id])
        for row in rows
        for clip in found[row.subject].clips
    ]
    store.add(connection, copies)
    store.stop_waiting(connection, rows)


def _reference(given: TableRating) -> ClipReference:
    said = given.rating
    more = {name: given.row.optional(name) for name in CLIP_HINTS}
    if len(more["sha256"] or "") > 64:
        raise given.row.error("sha256", "is not a SHA-256 hash")
    return ClipReference(said.clip, market=said.market, generator=said.generator, **more)


def _refuse_doubt(match: Match, given: TableRating) -> None:
    if match.doubt:
        raise given.row.error("clip", match.doubt)


def _subject(reference: ClipReference) -> str:
    return digest([getattr(reference, name) for name in _REFERENCE])[:32]


def _waiting(reference: ClipReference) -> dict[str, str | None]:
    fields = {name: value for name, value in asdict(reference).items() if name in _REFERENCE}
    return fields | {"subject": _subject(reference)}


def _outcome(given: TableRating, old: CurrentRating | None, terms: ImportTerms) -> str:
    if old is None:
        return "added"
    if given.picked and old.random:
        # A review never replaces a rating from a random sample.
        return "unchanged"
    said = given.rating
    if said.rating == old.row.rating and said.comment in (None, old.comment):
        return "unchanged" if _same_sample(given, old, terms) else "corrected"
    # An export is known by its times, and any other table by its content.
    when = given.row.text("rated_at")
    replaced = (row for row in old.others if row.source == terms.source or when == timestamp(row))
    if not terms.replace and any(row.rating == said.rating for row in replaced):
        return "outdated"
    return "corrected"


def timestamp(row: RatingRow) -> str:
    return f"{row.created_at.isoformat(timespec='microseconds')}Z"


def _random(given: TableRating, terms: ImportTerms) -> bool | None:
    return terms.random if given.random is None else given.random


def _same_sample(given: TableRating, old: CurrentRating, terms: ImportTerms) -> bool:
    chance = given.rating.inclusion
    same_chance = not (chance and old.random) or isclose(chance, old.inclusion or 0, rel_tol=1e-4)
    same_pick = given.picked in (None, old.row.picked)
    return _random(given, terms) in (None, old.random) and same_pick and same_chance


def _said(
    given: TableRating, old: CurrentRating | None, roster: Roster | None, terms: ImportTerms
) -> dict[str, Any]:
    said = given.rating
    if old and _same_sample(given, old, terms):
        sample = {name: getattr(old.row, name) for name in _SAMPLE}
    else:
        random = _random(given, terms)
        random = bool(old and old.random) if random is None else random
        sample = {"random": random, "picked": said.picked, "inclusion": said.inclusion}
        sample |= _frame(roster)
    comment = said.comment or (old.comment if old else None)
    fields = {"rater": said.rater, "dimension": said.dimension, "rating": said.rating}
    return fields | sample | {"comment": comment, "source": terms.source}


def _frame(roster: Roster | None) -> dict[str, Any]:
    return {"frame": roster.frame, "frame_size": len(roster.clips)} if roster else {}


def _example(roster: Roster) -> str:
    return roster.clips[0].name or roster.clips[0].id


def _warnings(unknown: Sequence[str], outdated: int, terms: ImportTerms) -> list[str]:
    warnings = []
    if unknown:
        names = ", ".join(repr(name[:80]) for name in unknown[:5]) + ", …" * (len(unknown) > 5)
        warnings.append(
            f"{'The run does not hold' if terms.run else 'No run holds'} {len(unknown):,} of the "
            f"clips: {names}. Their ratings are kept, and join the next run that holds them."
        )
    if outdated:
        warnings.append(
            f"{outdated:,} of the ratings were corrected after this table gave them, and stay "
            "corrected. --replace brings back the table's values."
        )
    return warnings
