"""Has one video made, with its price reserved for as long as it may be billed."""

import tempfile
from pathlib import Path

from auditor import media
from auditor.base.redaction import describe
from auditor.engine.persistence import Persistence
from auditor.engine.tab import VideoAccount
from auditor.engine.work import Assignment, ClipWork, stops_the_run
from auditor.errors import (
    AuditorError,
    CancelledError,
    ClipTooLargeError,
    JobWithdrawnError,
    RefusedError,
    UnavailableError,
)
from auditor.plugins.adapters import Adapters
from auditor.plugins.http import ServiceError
from auditor.ports import Generator, Order
from auditor.store import Store
from auditor.store.ledger import Ledger
from auditor.store.tables import RunRow
from auditor.store.tasks import Outcome

#: What a clip is reserved at while its length is up to the vendor. None of ours makes longer.
_LONGEST_SECONDS = 30


class Generating:
    def __init__(
        self, store: Store, adapters: Adapters, limits: media.MediaLimits, persist: Persistence
    ) -> None:
        self._store, self._adapters, self._limits = store, adapters, limits
        self._ledger, self._persist = Ledger(store.database), persist

    def generate(self, generator: Generator, given: Assignment, work: ClipWork) -> Outcome:
        """A failed clip keeps its job, so that a retry asks about it before buying another."""
        clip, price = given.clip, _price(given.run)
        account = VideoAccount(work.task, self._ledger, self._persist, work.attempt, price)
        try:
            return self._make(generator, given, work, account)
        except Exception as error:
            if isinstance(error, RefusedError | UnavailableError) and not work.recall():
                account.release()
            if isinstance(error, RefusedError):
                return Outcome({"status": "refused", "reason": describe(error)})
            if isinstance(error, JobWithdrawnError) and not clip.job:
                # Or it would order one job after another.
                raise AuditorError(describe(error)) from error
            if clip.job and clip.retried_job == work.job_version and _is_hopeless(error):
                raise JobWithdrawnError(describe(error)) from error
            raise

    def _make(
        self, generator: Generator, given: Assignment, work: ClipWork, account: VideoAccount
    ) -> Outcome:
        clip, plan, run = given
        text, avoid = plan.body["variants"][clip.variant], plan.negative_prompt
        order = Order(id=clip.id, prompt=text, seed=clip.seed or 0, negative_prompt=avoid)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "clip.mp4")
            with self._adapters.using(generator):
                work.progress("Generating")
                work.account = account
                if clip.job:
                    account.take_over()
                account.reserve()
                generation = generator.generate(order, path, work)
            info = media.check_clip(path, name="The generated clip", limits=self._limits)
            columns = {
                "status": "ready" if run.judge_profile else "made",
                "sha256": self._store.clips.put(path),
                "video": info.model_dump(mode="json"),
                "generation": generation.model_dump(mode="json"),
            }
        # One line for each model, so that a change behind a hosted name shows.
        weights = f", weights {generation.weights}" if generation.weights else ""
        notes = (f"Clips were made by {generation.model}{weights}.", *generation.notes)
        held = account.reservation
        cost = account.price if generation.cost is None else generation.cost
        return Outcome(columns, cost=cost, reservation=held.id if held else None, notes=notes)


def _price(run: RunRow) -> float:
    if run.clip_price is not None:
        return run.clip_price
    prices = (run.generator_profile or {}).get
    a_second = float(prices("price_per_second") or 0)
    return float(prices("price_per_clip") or 0) + a_second * _LONGEST_SECONDS


def _is_hopeless(error: Exception) -> bool:
    """Whether another job could fare better than asking about this one again."""
    passing = isinstance(error, ServiceError) and error.passing
    ours = isinstance(error, CancelledError | ClipTooLargeError) or stops_the_run(error)
    return not (passing or ours)
