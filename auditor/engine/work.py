"""The `Work` port for one attempt at a task, over the store."""

import time
from collections.abc import Mapping
from contextlib import suppress
from contextvars import ContextVar
from typing import NamedTuple

from pydantic import JsonValue

from auditor.base.redaction import public
from auditor.engine.persistence import Interrupted, Persistence
from auditor.engine.tab import VideoAccount
from auditor.errors import CancelledError, UnavailableError
from auditor.store.outages import OutageError, is_out_of_space
from auditor.store.rows import new_id
from auditor.store.runs import Runs
from auditor.store.tables import ClipRow, PlanRow, RunRow
from auditor.store.tasks import Task, Tasks

#: What this thread is working on, so that logs can name the run and the clip.
IN_HAND: ContextVar[Task | None] = ContextVar("in_hand", default=None)

_LOOK_SECONDS = 0.25


class Superseded(BaseException):
    """The task is no longer wanted, or another attempt has it. Not a failure, so no `Exception`."""


class Assignment(NamedTuple):
    """The rows as they were when the attempt began."""

    clip: ClipRow
    plan: PlanRow
    run: RunRow


def stops_the_run(error: BaseException) -> bool:
    """Whether the error is no fault of the clip, which is left to be done later."""
    return isinstance(error, UnavailableError) or is_out_of_space(error)


class ClipWork:
    """The adapter learns of a cancel, a takeover or a shutdown when it next reports progress."""

    def __init__(self, task: Task, tasks: Tasks, runs: Runs, persist: Persistence) -> None:
        self.task, self.attempt = task, new_id()
        self.begun = self.cancelled = self.interrupted = False
        #: What to put before each message. None in a suite, whose progress is its counts.
        self.label: str | None = None
        self.job_version = 0
        #: Set while a video is being made.
        self.account: VideoAccount | None = None
        self._tasks, self._runs, self._persist = tasks, runs, persist
        self._shown: str | None = None
        self._looked_at = time.monotonic()

    def progress(self, message: str) -> None:
        if self.label is not None and message != self._shown and not self.interrupted:
            self._shown, shown = message, self.label + public(message)
            if not self._persist(lambda: self._runs.update(self.task.run_id, progress=shown)):
                self.cancelled = True
        if self.interrupted or time.monotonic() - self._looked_at >= _LOOK_SECONDS:
            self.look()
        if self.cancelled:
            raise CancelledError("The run has ended.")

    def look(self) -> None:
        """Raise if this attempt should go no further. An outage is no reason to stop."""
        with suppress(OutageError):
            state = self._tasks.state(self.task)
            if state is None or (self.begun and state[0] != self.attempt):
                raise Superseded
            self.cancelled |= self.begun and not state[1]
        self._looked_at = time.monotonic()
        # A cancel comes first, so that a command which is about to exit still stops its jobs.
        if self.interrupted and not self.cancelled:
            raise Interrupted

    def recall(self) -> dict[str, JsonValue]:
        clip = self._persist(lambda: self._runs.clip(self._clip_id))
        self.job_version = clip.job_version
        return clip.job or {}

    def remember(self, state: Mapping[str, JsonValue]) -> None:
        # A process wrongly taken for dead overlaps its successor, and only one may go on to pay.
        job = dict(state)
        if job and self.account:
            self.account.reserve()
        if not self._persist(lambda: self._runs.store_job(self._clip_id, self.job_version, job)):
            raise Superseded
        self.job_version += 1
        if not job and self.account:
            self.account.release()

    @property
    def _clip_id(self) -> str:
        assert self.task.clip_id is not None
        return self.task.clip_id
