"""Finds the clips that have no task yet, without reading more of a large run than of a small."""

from collections.abc import Sequence
from functools import cache

from sqlalchemy import Connection, Executable, bindparam, exists, func, select

from auditor.store.transitions import CLIP, OPEN_RUN, RUN, TASK

#: The status of the clips that each stage works on.
_AWAITING = {"generate": "pending", "judge": "ready"}
_OF_RUN = TASK.c.run_id == bindparam("run")
_COUNTS = (
    select(TASK.c.stage, func.count(), func.count(TASK.c.attempt))
    .where(_OF_RUN)
    .group_by(TASK.c.stage)
)


def task_counts(connection: Connection, run_id: str) -> dict[str, tuple[int, int]]:
    """For each stage that has tasks, how many are waiting and how many have begun."""
    rows = connection.execute(_COUNTS, {"run": run_id})
    return {stage: (total - begun, begun) for stage, total, begun in rows}


def next_clips(connection: Connection, run_id: str, stage: str, most: int) -> Sequence[str]:
    """The ids of the first clips that await the stage and have no task."""
    return connection.scalars(_next(stage), {"run": run_id, "most": most}).all() if most > 0 else ()


def idle_runs(connection: Connection, owner: str | None) -> Sequence[str]:
    """The owner's open runs that have no task: those from an upgrade, a restore or a takeover."""
    has_tasks = exists().where(TASK.c.run_id == RUN.c.id)
    idle = select(RUN.c.id).where(RUN.c.status.in_(OPEN_RUN), RUN.c.owner == owner, ~has_tasks)
    return connection.scalars(idle.order_by(RUN.c.priority, RUN.c.created_at)).all()


@cache
def _next(stage: str) -> Executable:
    query = select(CLIP.c.id).where(
        CLIP.c.run_id == bindparam("run"),
        CLIP.c.status == _AWAITING[stage],
        CLIP.c.id.not_in(select(TASK.c.clip_id).where(_OF_RUN, TASK.c.clip_id.is_not(None))),
    )
    if stage == "generate":
        query = query.where(CLIP.c.twin_of.is_(None), ~CLIP.c.held)
    return query.order_by(CLIP.c.position).limit(bindparam("most"))
