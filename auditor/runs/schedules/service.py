"""Suites that run at set times against a pinned baseline."""

from datetime import UTC, datetime

from auditor.errors import AuditorError, InputError, NotFoundError
from auditor.results.gate.service import Gate
from auditor.runs.new_run import Launcher
from auditor.runs.schedules import webhook
from auditor.runs.schedules.records import Firing, ScheduleEntry, ScheduleList
from auditor.runs.schedules.timetable import Timetable, asked, run_name
from auditor.runs.service import RunService
from auditor.store.firings import Firings

_FIRINGS_SHOWN = 14


class Schedules:
    def __init__(self, launcher: Launcher, runs: RunService, gate: Gate) -> None:
        self._store, self._adapters, self._engine = (
            launcher.store,
            launcher.adapters,
            launcher.engine,
        )
        self._configured, self._runs, self._gate = launcher.settings.schedules, runs, gate

    def list(self) -> ScheduleList:
        firings, now = Firings(self._store.database), datetime.now(UTC)
        items = [
            ScheduleEntry(
                name=name,
                **schedule.model_dump(include={"cron", "timezone"}),
                baseline=schedule.compared_with,
                next_at=schedule.next_after(now),
                firings=[
                    Firing(**row._asdict() | {"due_at": row.due_at.replace(tzinfo=UTC)})
                    for row in firings.latest(name, _FIRINGS_SHOWN)
                ],
            )
            for name, schedule in self._configured.items()
        ]
        return ScheduleList(items=items)

    def fire(self, name: str) -> str:
        """Make a schedule due now, for a server or a worker to run. Returns the run's name.

        Args:
            name: The schedule's name in `auditor.toml`.
        """
        if name not in self._configured:
            known = ", ".join(self._configured) or "none"
            raise NotFoundError(f"No schedule is named {name!r}. auditor.toml has: {known}.")
        asked(name, self._configured[name])
        due_at = Firings(self._store.database).now().replace(microsecond=0)
        self.timetable().add(name, due_at)
        return run_name(name, due_at)

    def check(self) -> None:
        """Refuse now what would otherwise fail in the night."""
        for name, schedule in self._configured.items():
            request, _ = asked(name, schedule)
            try:
                if request.generator:
                    self._adapters.profile("generators", request.generator)
                if request.judge:
                    self._adapters.profile("judges", request.judge)
                if schedule.webhook and schedule.webhook_secret_env:
                    webhook.signer(schedule.webhook_secret_env)
            except AuditorError as error:
                raise InputError(f"[schedules.{name}]: {error}") from None

    def timetable(self) -> Timetable:
        """For the engine, which keeps it."""
        return Timetable(self._configured, self._store, self._engine, self._runs, self._gate)
