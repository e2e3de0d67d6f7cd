"""Reads what validation needs of runs and their stored ratings."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import exists, func, select

from auditor.store import Store
from auditor.store import ratings as rating_store
from auditor.store.rating_tables import RatingRow
from auditor.store.tables import ClipRow, RunRow, table_of
from auditor.trust.ratings.records import SIGNED_OFF, Preference

if TYPE_CHECKING:
    from auditor.domain.score_table import ScoreTable

_RUN, _CLIP, _RATING = table_of(RunRow), table_of(ClipRow), table_of(RatingRow)


class SourcedRating(NamedTuple):
    """A rating, with how its clip came to be rated."""

    clip: str
    rater: str
    dimension: str
    rating: float | None
    random: bool = False
    inclusion: float | None = None
    #: Its clip was picked for its scores, as by a review queue.
    picked: bool = False
    #: It follows from a decision made in sight of the judge's scores.
    signed_off: bool = False


@dataclass(frozen=True)
class JudgedRun:
    row: RunRow
    table: "ScoreTable"
    #: By clip id: what is equal for one video under one prompt, in whichever run.
    subjects: Mapping[str, str]
    ratings: Sequence[SourcedRating] = ()
    preferences: Sequence[Preference] = ()


def judged_run(store: Store, row: RunRow, *, rated: bool = True) -> JudgedRun:
    from auditor.trust.ratings.current import current_in
    from auditor.trust.ratings.roster import load_roster

    with store.database.connect() as connection:
        roster = load_roster(connection, row)
        standing = current_in(connection, roster) if rated else {}
    ratings = [
        SourcedRating(
            roster.by_subject[subject].id,
            rater,
            dimension,
            one.row.rating,
            one.random,
            one.inclusion,
            one.row.picked,
            one.row.source == SIGNED_OFF,
        )
        for (subject, rater, dimension), one in standing.items()
    ]
    subjects = {clip.id: clip.subject for clip in roster.clips}
    return JudgedRun(row, store.scores.table([row.id]), subjects, ratings)


def ever_rated(store: Store) -> bool:
    with store.database.connect() as connection:
        return rating_store.ticks(connection) > 0


def runs_with_rated_videos(store: Store) -> list[RunRow]:
    """Unlike `Ratings.rated_runs`, it reads no rating, and so may name a few that have none."""
    with store.database.connect() as connection:
        ids = rating_store.runs_with_rated_videos(connection)
    return [store.runs.get(run_id) for run_id in ids]


def work_done(store: Store) -> Hashable:
    """Changes whenever a run ends, reopens or goes."""
    ended = _RUN.c.finished_at
    with store.database.connect() as connection:
        return tuple(connection.execute(select(func.count(ended), func.max(ended))).one())


class RatingMark(NamedTuple):
    """A place among the ratings that have a clip, which are only ever added to, in order."""

    id: int
    #: Tells this rating from another with its id, in a database that was replaced.
    created_at: datetime


class RatingsSince(NamedTuple):
    """The ratings of some runs after a mark."""

    oldest: datetime | None
    #: Those that came in a table or over the API, and not from a rater's page.
    imported: int


def newest_rating(store: Store, up_to: RatingMark | None = None) -> RatingMark | None:
    query = select(*_RATING.c[RatingMark._fields]).order_by(_RATING.c.id.desc())
    # Given `IS NOT NULL`, SQLite may take the index by run and sort every rating.
    has_clip = func.coalesce(_RATING.c.run_id, "") != ""
    query = query.where(has_clip, *([_RATING.c.id <= up_to.id] if up_to else []))
    with store.database.connect() as connection:
        row = connection.execute(query.limit(1)).first()
    return RatingMark(*row) if row else None


def ratings_since(store: Store, mark: RatingMark, runs: Sequence[RunRow]) -> RatingsSince:
    """Several runs stand for all of their judge's."""
    which = _RUN.c.fingerprint == runs[0].fingerprint if runs[1:] else _RUN.c.id == runs[0].id
    given_in = exists().where(which, _RUN.c.id == _RATING.c.run_id)
    holders = select(_CLIP.c.run_id).where(_CLIP.c.sha256 == _RATING.c.sha256).correlate(_RATING)
    held_by = exists().where(which, _RUN.c.id.in_(holders))
    query = select(func.min(_RATING.c.created_at), func.count() - func.count(_RATING.c.seat_id))
    query = query.where(_RATING.c.id > mark.id, given_in | held_by)
    with store.database.connect() as connection:
        return RatingsSince(*connection.execute(query).one())
