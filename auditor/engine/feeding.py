"""Hands a run's clips to DBOS a window at a time, as far as its spending cap allows."""

import time

from sqlalchemy import Connection

from auditor.engine.broker import Broker
from auditor.engine.queues import limit_of, rank
from auditor.store import backlog, gating, spending_cap, transitions
from auditor.store.rows import new_id
from auditor.store.tasks import Stage, Task
from auditor.store.transitions import TASK, RunState

#: How many tasks of one stage wait in DBOS, beyond a vendor's limit. A run of 250,000 clips is
#: then as quick to start and to cancel as a small one.
WINDOW = 128


def feed(broker: Broker, connection: Connection, run_id: str, delay: float = 0) -> list[str]:
    """Queue what the run can do next. Returns the queues on which it then has tasks waiting."""
    run = transitions.lock_run(connection, run_id)
    if run.status not in transitions.OPEN_RUN:
        return []
    counts, busy = backlog.task_counts(connection, run_id), list[str]()
    stages: tuple[Stage, ...] = ("judge", "generate")
    if run.status == "queued":
        stages = ("prepare",)
    elif gating.look_is_due(connection, run):
        stages = ("look",)
    for stage in (stage for stage in stages if stage in run.routes):
        queue, partition = run.routes[stage]
        waiting, begun = counts.get(stage, (0, 0))
        if stage in ("prepare", "look"):
            clip_ids: list[str | None] = [] if waiting or begun else [None]
        else:
            clip_ids = [*_next(connection, run, stage, waiting, WINDOW + (limit_of(queue) or 0))]
        # Workflows of one moment are dequeued in the order of their ids.
        batch, priority = (
            f"{time.time_ns():016x}{new_id()[:12]}",
            rank(run.priority, run.created_at),
        )
        for number, clip_id in enumerate(clip_ids):
            task = Task(f"{batch}{number:04x}", run_id, clip_id, stage, queue, priority)
            row = {"id": task.id, "run_id": run_id, "stage": stage, "clip_id": clip_id}
            connection.execute(TASK.insert(), row)
            broker.enqueue(connection, task, partition, run.owner, delay)
        if waiting or clip_ids:
            busy.append(queue)
    # With no task in hand no money can come back, so what is left waits in vain.
    if run.max_cost is not None and not (busy or counts):
        spending_cap.stop(connection, run)
    return busy


def _next(
    connection: Connection, run: RunState, stage: Stage, waiting: int, window: int
) -> list[str]:
    if not (clip_ids := backlog.next_clips(connection, run.id, stage, window - waiting)):
        return []
    fitting = spending_cap.affordable(connection, run, stage, waiting + len(clip_ids))
    if (room := max(0, fitting - waiting)) == len(clip_ids):
        return list(clip_ids)
    paid = spending_cap.paid_for(connection, run, stage)
    others = [clip_id for clip_id in clip_ids if clip_id not in paid]
    return [*(clip_id for clip_id, queued in paid.items() if not queued), *others[:room]]
