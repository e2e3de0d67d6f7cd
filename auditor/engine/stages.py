"""Does one task: prepares a run's judge, looks at its scores, or generates or judges one clip."""

import logging
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import TypeVar

from auditor import media
from auditor.base.redaction import describe
from auditor.engine.generating import Generating
from auditor.engine.judging import Judging, VerdictUnderWay
from auditor.engine.persistence import Interrupted, Persistence
from auditor.engine.routes import vendor_key
from auditor.engine.tab import CapReached
from auditor.engine.work import Assignment, ClipWork, Superseded, stops_the_run
from auditor.errors import CancelledError, JobWithdrawnError, UnavailableError
from auditor.plugins.adapters import Adapters
from auditor.plugins.http.waiting import shared_turns
from auditor.ports import Generator, Judge, JudgeCard
from auditor.settings import Profile
from auditor.store import Store
from auditor.store.executors import Executor
from auditor.store.gating import Referee
from auditor.store.outages import is_out_of_space
from auditor.store.services import reserve_turn
from auditor.store.tasks import Outcome, Task, Tasks

logger = logging.getLogger(__name__)

_Adapter = TypeVar("_Adapter")

_RUNS_KEPT = 16_384
#: How long a clip stands back while an identical one is judged.
_TWIN_SECONDS = 0.5
_DISK_FULL = "A disk is full, so clips cannot be stored. Free some space, then resume the run."
_JUDGE_CHANGED = (
    "The judge changed while this run was under way, or differs between workers, and scores from "
    "two judges do not compare. Resuming the run judges its clips again."
)


@dataclass(frozen=True)
class _Brief:
    """What never changes in a run."""

    #: None in a run that only has clips made.
    judge: Profile | None
    generator: Profile | None
    #: How many clips there are, where someone follows each one's progress.
    followed_clips: int | None


class Stages:
    def __init__(
        self,
        store: Store,
        tasks: Tasks,
        adapters: Adapters,
        limits: media.MediaLimits,
        referee: Referee,
    ) -> None:
        self._store, self._tasks, self._adapters = store, tasks, adapters
        self._referee = referee
        self.persist = Persistence()
        self._generating = Generating(store, adapters, limits, self.persist)
        self._judging = Judging(store, tasks, adapters, self.persist)
        self._brief = lru_cache(maxsize=_RUNS_KEPT)(self._read_brief)
        self._card = lru_cache(maxsize=256)(self._read_card)

    def work_for(self, task: Task) -> ClipWork:
        return ClipWork(task, self._tasks, self._store.runs, self.persist)

    def perform(self, work: ClipWork, executor: Executor) -> Collection[str]:
        """Begin the task and end it. Returns the queues on which its run then has tasks waiting."""
        tasks, ours = self._tasks, (work.task, work.attempt)
        try:
            work.begun = self.persist(lambda: tasks.begin(*ours, executor.id, executor.owner))
            return self._carry_out(work) if work.begun else ()
        except Superseded:
            return self.persist(partial(tasks.put_back, *ours))
        except Exception as error:
            # What could not be stored now never will be, so the clip must not come back.
            return self.persist(partial(tasks.halt, *ours, describe(error)))

    def _carry_out(self, work: ClipWork) -> Collection[str]:
        """Only a cancel or an unusable adapter stops the run's other clips."""
        tasks, task, ours = self._tasks, work.task, (work.task, work.attempt)
        try:
            if task.stage == "look":
                found = self.persist(partial(self._referee, task.run_id))
                return self.persist(partial(tasks.looked, *ours, found))
            if task.clip_id is None:
                # Make sure of the judge before any clip is paid for.
                card = self._card(task.run_id)
                body = card.model_dump(mode="json")
                return self.persist(partial(tasks.prepared, *ours, body, card.fingerprint))
            outcome = self._handle(task.clip_id, work)
        except VerdictUnderWay:
            return self.persist(partial(tasks.put_back, *ours, _TWIN_SECONDS))
        except CapReached:
            return self.persist(partial(tasks.put_back, *ours))
        except JobWithdrawnError:
            return self.persist(partial(tasks.order_anew, *ours))
        except (Interrupted, Superseded):
            raise
        except BaseException as error:
            # An adapter may also call `sys.exit`, as a script that was made into one would.
            if isinstance(error, CancelledError) and work.cancelled:
                return self.persist(partial(tasks.put_back, *ours))
            reason = _DISK_FULL if is_out_of_space(error) else describe(error)
            if task.clip_id is None or stops_the_run(error):
                logger.warning("The run cannot go on: %s", reason)
                return self.persist(partial(tasks.halt, *ours, reason))
            outcome = Outcome({"status": "failed", "reason": reason})
        try:
            waiting = self.persist(partial(tasks.settle, *ours, outcome))
        except Exception as error:
            # Such as text that the database refuses. The run's other clips may fare better.
            reason = f"Its result could not be stored. {describe(error)}".replace("\0", "")
            outcome = Outcome({"status": "failed", "reason": reason})
            waiting = self.persist(partial(tasks.settle, *ours, outcome))
        logger.info("The clip is %s.", outcome.clip["status"])
        return waiting

    def _handle(self, clip_id: str, work: ClipWork) -> Outcome:
        given = Assignment(*self.persist(lambda: self._store.runs.assignment(clip_id)))
        clip, stage = given.clip, work.task.stage
        brief = self._brief(clip.run_id)
        if total := brief.followed_clips:
            work.label = f"Clip {clip.position + 1} of {total}: " if total > 1 else ""
        work.job_version = clip.job_version
        profile = brief.generator if stage == "generate" else brief.judge
        assert profile is not None
        with shared_turns(partial(self._turn, vendor_key(stage, profile.model_dump(mode="json")))):
            if stage == "generate":
                return self._generating.generate(self._generator(clip.run_id), given, work)
            fingerprint = self._fingerprint(clip.run_id, given.run.fingerprint)
            return self._judging.assess(self._judge(clip.run_id), fingerprint, given, work)

    def _fingerprint(self, run_id: str, stored: str | None) -> str:
        card = self._card(run_id)
        body = card.model_dump(mode="json")
        if card.fingerprint != stored and not self.persist(
            lambda: self._tasks.adopt_judge(run_id, body, card.fingerprint)
        ):
            raise UnavailableError(_JUDGE_CHANGED)
        return card.fingerprint

    def _turn(self, service: str, gap: float) -> float:
        return self.persist(lambda: reserve_turn(self._store.database, service, gap))

    def _generator(self, run_id: str) -> Generator:
        return _usable(self._adapters.generator, self._brief(run_id).generator)

    def _judge(self, run_id: str) -> Judge:
        return _usable(self._adapters.judge, self._brief(run_id).judge)

    def _read_card(self, run_id: str) -> JudgeCard:
        judge = self._judge(run_id)
        try:
            return judge.card()
        except Exception as error:
            raise UnavailableError(describe(error)) from error

    def _read_brief(self, run_id: str) -> _Brief:
        runs = self._store.runs
        run = self.persist(lambda: runs.get(run_id))
        followed = run.kind in ("audit", "order")
        return _Brief(
            Profile(**run.judge_profile) if run.judge_profile else None,
            Profile(**run.generator_profile) if run.generator_profile else None,
            len(self.persist(lambda: runs.clips(run_id))) if followed else None,
        )


def _usable(build: Callable[[Profile], _Adapter], profile: Profile | None) -> _Adapter:
    """A plug-in that this worker lacks is no fault of a clip."""
    assert profile is not None
    try:
        return build(profile)
    except Exception as error:
        raise UnavailableError(describe(error)) from error
