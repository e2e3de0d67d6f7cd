"""What the parts above call to have work done."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from typing import TYPE_CHECKING, ClassVar

from auditor.engine.queues import Queue, schedule_queue
from auditor.errors import ConflictError
from auditor.plugins.adapters import Adapters
from auditor.settings import Settings
from auditor.store import Store

# DBOS and SQLAlchemy take most of a second to import, and planning needs neither.
if TYPE_CHECKING:
    from sqlalchemy import Connection

    from auditor.engine.dispatch import Dispatcher
    from auditor.engine.worker import Worker
    from auditor.engine.workflows import Timetable
    from auditor.store.gating import Referee
    from auditor.store.runs import Opening
    from auditor.store.tables import RunRow

POLL_SECONDS = 0.1


class Engine:
    """A process has one DBOS, so its engines take turns: one that has no run left gives way."""

    #: The engine that has the process's DBOS.
    running: ClassVar["Engine | None"] = None
    _turn: ClassVar = threading.RLock()

    def __init__(
        self, settings: Settings, store: Store, adapters: Adapters, referee: "Referee"
    ) -> None:
        self._settings, self._store, self._adapters = settings, store, adapters
        self._referee = referee
        self._connected: Dispatcher | None = None
        self._connecting = threading.Lock()
        #: None unless it is serving.
        self._served: Sequence[Queue] | None = None
        #: What does this process's work, once there is any.
        self.worker: Worker | None = None

    def serve(self, queues: Sequence[Queue], timetable: "Timetable | None" = None) -> None:
        """Until closed, take anyone's work from the queues, and keep the timetable's schedules."""
        if self.worker or self._served is not None:
            raise ConflictError("Call serve() once, before submitting anything.")
        broker = self._dispatcher.broker
        for name in timetable.crons() if timetable else ():
            broker.declare(schedule_queue(name))
        if queues or timetable:
            with self._our_turn() as serving:
                if serving:
                    raise ConflictError("This process is serving already, and can do so only once.")
                self._start(queues, timetable)
        self._served = queues

    @contextmanager
    def opening(self, run: "RunRow", *, detach: bool) -> "Iterator[Opening]":
        """Store or reopen the run inside the block, with what this yields. Its work then begins.

        This process does it, unless it serves queues or `detach` leaves it to the workers.
        """
        from auditor.engine.workflows import wake
        from auditor.store.runs import Opening

        routes = self._dispatcher.route(run)
        with self._owner(run.id, detach) as owner:
            yield Opening(owner, routes, self._dispatcher.feed)
        for queue, _ in routes.values():
            wake(queue)

    def enqueue_firing(self, connection: "Connection", schedule: str, due_at: datetime) -> None:
        """Within the caller's transaction, for a process that keeps the schedule."""
        self._dispatcher.broker.enqueue_firing(connection, schedule, due_at)

    def connect(self) -> None:
        """Set the queues up now. It cannot be done inside a transaction."""
        _ = self._dispatcher

    def works_on(self, queue: str) -> bool:
        """Whether a run that is submitted here would have that queue's work done here."""
        return self._served is None or queue in self._served

    def follow(self, run_id: str, timeout: float | None) -> "Iterator[RunRow]":
        """The run again and again, until it ends or `timeout` seconds have passed."""
        from auditor.store.outages import Outages

        deadline = time.monotonic() + (float("inf") if timeout is None else timeout)
        outages = self.worker.persist.outages if self.worker else Outages()
        while time.monotonic() < deadline:
            with outages.noted():
                if (run := self._store.runs.get(run_id)).finished_at is not None:
                    return
                yield run
            outages.raise_if_lasting()
            time.sleep(POLL_SECONDS)

    def close(self) -> None:
        with self._turn:
            self._served = None
            if worker := self.worker:
                Engine.running = self.worker = None
                worker.stop()

    @property
    def _dispatcher(self) -> "Dispatcher":
        from auditor.engine.dispatch import Dispatcher

        with self._connecting:
            if self._connected is None:
                slots = self._settings.hosted_slots
                self._connected = Dispatcher(self._store, self._adapters, slots)
            return self._connected

    @contextmanager
    def _owner(self, run_id: str, detach: bool) -> Iterator[str | None]:
        if detach or self._served is not None:
            yield None
            return
        with self._our_turn() as serving:
            if serving is None:
                worker = self.worker or self._start(None)
                worker.heartbeat.own_runs.add(run_id)
                yield worker.id
            elif serving._store.database.url == self._store.database.url:
                yield None
            else:
                raise ConflictError(
                    "This process is serving another home, and can work in only one at a time. "
                    "Use another process, or leave the run to a worker with detach=True."
                )

    @contextmanager
    def _our_turn(self) -> "Iterator[Engine | None]":
        """Waits for another engine's runs. Yields it if it is serving, and so will not give way."""
        while True:
            with self._turn:
                other = Engine.running
                if other is None or other is self or other._gives_way():
                    yield None
                    return
                if other.worker and other.worker.queues is not None:
                    yield other
                    return
            time.sleep(POLL_SECONDS)

    def _gives_way(self) -> bool:
        worker = self.worker
        if worker and (worker.queues is not None or worker.id in self._owners()):
            return False
        self.close()
        return True

    def _owners(self) -> set[str]:
        from sqlalchemy.exc import DatabaseError

        # A home that has been deleted has no runs to wait for.
        with suppress(DatabaseError):
            return self._dispatcher.executors.owners()
        return set()

    def _start(
        self, queues: Sequence[Queue] | None, timetable: "Timetable | None" = None
    ) -> "Worker":
        from auditor.engine.stages import Stages
        from auditor.engine.worker import Worker

        dispatcher, settings = self._dispatcher, self._settings
        stages = Stages(
            self._store, dispatcher.tasks, self._adapters, settings.limits, self._referee
        )
        self.worker = Worker(settings, dispatcher, stages, queues, timetable)
        Engine.running = self
        return self.worker
