"""Which runs use which videos, for pruning."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, exists, or_, select

from auditor.store.exam_tables import ExamClipRow
from auditor.store.tables import table_of
from auditor.store.transitions import CLIP, OPEN_RUN, RUN

_EXAM_CLIP = table_of(ExamClipRow)


def of_old_runs(connection: Connection, cutoff: datetime) -> set[str]:
    old = select(RUN.c.id).where(RUN.c.created_at < cutoff)
    videos = select(CLIP.c.sha256).where(CLIP.c.run_id.in_(old), CLIP.c.sha256.is_not(None))
    return set(connection.scalars(videos.distinct()))


def still_used(
    connection: Connection, videos: Collection[str], cutoff: datetime, baselines: Collection[str]
) -> dict[str, set[str]]:
    """Those of a few hundred videos that a run or an exam still needs, by the reason."""

    def of_runs(*which: Any) -> set[str]:
        runs = select(RUN.c.id).where(or_(*which))
        query = select(CLIP.c.sha256).where(CLIP.c.sha256.in_(videos), CLIP.c.run_id.in_(runs))
        return set(connection.scalars(query))

    left = CLIP.alias()
    # A run that its gate stopped early is done, and has all that it was for.
    cancelled = (left.c.status == "cancelled") & (RUN.c.status != "done")
    resumable = exists().where(
        left.c.run_id == RUN.c.id, cancelled | left.c.retry_from.is_not(None)
    )
    examined = select(_EXAM_CLIP.c.sha256).where(_EXAM_CLIP.c.sha256.in_(videos))
    return {
        "baseline": of_runs(RUN.c.id.in_(baselines)),
        "unfinished_run": of_runs(RUN.c.status.in_(OPEN_RUN), resumable),
        "newer_run": of_runs(RUN.c.created_at >= cutoff, RUN.c.finished_at >= cutoff),
        "exam": set(connection.scalars(examined)),
    }
