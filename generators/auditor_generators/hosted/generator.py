"""Submit, poll, download: one mechanism for every vendor, which buys each clip at most once.

A submit that is turned down (429, the service's own 503, no connection) is tried again. One that
times out, breaks off or gets another 5xx is never resent. A download that breaks off or does not
decode is fetched again after a new poll. A clip differs from its profile at more than 0.5 s or 32
pixels. Keys and download links are never logged, stored or sent with a redirect.
"""

import logging
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from auditor import media
from auditor.errors import (
    AuditorError,
    CancelledError,
    ClipError,
    ClipTooLargeError,
    JobWithdrawnError,
    UnavailableError,
)
from auditor.media import VideoInfo
from auditor.plugins.http import ServiceError, UnknownOutcomeError, UnreachableError, pause
from auditor.ports import Abilities, Generation, Order, Work
from auditor_generators.hosted.options import HostedOptions
from auditor_generators.hosted.vendor import Body, Job, JobLostError, Result, Vendor

logger = logging.getLogger(__name__)

_FIRST_POLL_SECONDS = 0.25
_LOOKUPS = 6
#: How many polls in a row may be turned down, as with a 400, before the clip fails.
_REJECTED_POLLS = 3
# Models round to whole latent frames and blocks: 81 frames for 5 seconds, 1088 rows for 1080.
_SLACK_SECONDS, _SLACK_PIXELS = 0.5, 32


class Purchase(BaseModel):
    """What is stored for a clip. Without `job`, a submit may or may not have got through."""

    sent: Body
    #: Wall-clock time, since another process may finish the clip.
    at: float
    job: Job | None = None
    #: Whether we asked the service to cancel the job.
    cancelled: bool = False


class HostedGenerator:
    hosted = True

    def __init__(self, vendor: Vendor[HostedOptions]) -> None:
        self._vendor, self._options, self._name = vendor, vendor.options, vendor.name

    @property
    def concurrency(self) -> int:
        return self._options.concurrency

    @property
    def abilities(self) -> Abilities:
        return self._vendor.abilities

    def check(self) -> None:
        self._vendor.check()

    def release(self) -> None:
        """It holds no accelerator."""

    def generate(self, order: Order, dest: Path, work: Work) -> Generation:
        stored = work.recall()
        purchase = Purchase.model_validate(stored) if stored else self._buy(order, work)
        try:
            return self._collect(order, purchase, dest, work)
        except JobLostError as error:
            # A job that we cancelled ourselves is known to be over, so a new one is no double.
            if purchase.cancelled:
                raise JobWithdrawnError(str(error)) from None
            raise

    def _buy(self, order: Order, work: Work) -> Purchase:
        # The clip's price is reserved already, and only withdrawing gives it back.
        purchase, outstanding = Purchase(sent={}, at=time.time()), True

        def intend() -> None:
            nonlocal outstanding
            purchase.at, outstanding = time.time(), True
            work.remember(purchase.model_dump())

        def withdraw() -> None:
            nonlocal outstanding
            if outstanding:
                outstanding = False
                work.remember({})

        def wait(message: str) -> None:
            # The client waits only after a try was turned down, so a crash now has bought nothing.
            withdraw()
            work.progress(message)

        def post(path: str, **sending: Any) -> Body:
            return self._vendor.client.json(
                "POST", path, resend=False, on_send=intend, on_wait=wait, **sending
            )

        try:
            purchase.sent = self._vendor.body(order)
            work.progress(f"Submitting to {self._name}")
            purchase.job = self._vendor.submit(purchase.sent, post)
        except UnknownOutcomeError as error:
            purchase.job = self._find(purchase, str(error), work)
        except AuditorError as error:
            withdraw()
            if isinstance(error, ServiceError) and error.status == 404:
                raise UnavailableError(f"{error} Check base_url and model.") from None
            raise
        work.remember(purchase.model_dump())
        return purchase

    def _find(self, purchase: Purchase, cause: str, work: Work) -> Job:
        unreachable = False
        if self._vendor.finds:
            # A submit that timed out can still be on its way in.
            for _, gap in zip(range(_LOOKUPS), self._gaps(), strict=False):
                pause(gap, f"Looking up the submit at {self._name}", work.progress)
                try:
                    if job := self._vendor.find(purchase.sent, purchase.at, work.progress):
                        return job
                    unreachable = False
                except ServiceError as error:
                    logger.warning("The look-up of a submit failed: %s", error)
                    unreachable = error.passing
            cause += " A look-up did not find the job."
        when = time.strftime("%Y-%m-%d %H:%M:%S UTC", time.gmtime(purchase.at))
        raise UnknownOutcomeError(
            f"{cause} The outcome of the submit at {when} is unknown. It was not sent again, "
            f"because {self._name} may have accepted and billed it.",
            passing=unreachable,
        )

    def _collect(self, order: Order, purchase: Purchase, dest: Path, work: Work) -> Generation:
        if purchase.job is None:
            purchase.job = self._find(purchase, "The process stopped during a submit.", work)
            work.remember(purchase.model_dump())
        job = purchase.job
        try:
            result = self._await(purchase, job, work)
            try:
                info = self._download(result, dest, work)
            except ClipTooLargeError:
                raise
            except (ClipError, ServiceError):
                # The clip is paid for, and a new poll can bring a fresh link.
                result = self._await(purchase, job, work)
                info = self._download(result, dest, work)
        except (ServiceError, UnreachableError) as error:
            said = f"{error} The job's id is {self._vendor.client.redact(job['id'])}."
            if isinstance(error, UnreachableError):
                raise UnreachableError(said) from None
            raise ServiceError(said, status=error.status, passing=error.passing) from None
        return self._record(order, purchase, result, info)

    def _await(self, purchase: Purchase, job: Job, work: Work) -> Result:
        started = answered = time.monotonic()
        state, gaps, rejections = "submitted", self._gaps(), 0
        try:
            while True:
                pause(next(gaps), f"Waiting for {self._name}: {state}", work.progress)
                try:
                    polled = self._vendor.poll(job, work.progress)
                except (ServiceError, UnreachableError) as error:
                    if isinstance(error, ServiceError) and error.status in (404, 410):
                        raise self._vendor.lost("has expired, or the server restarted") from None
                    if isinstance(error, ServiceError) and not error.passing:
                        # Without a status it is the job that failed, and not the poll.
                        if not error.status or (rejections := rejections + 1) == _REJECTED_POLLS:
                            raise
                    elif time.monotonic() - answered > self._options.timeout:
                        raise
                    state = "not answering"
                else:
                    if isinstance(polled, Result):
                        return polled
                    state, answered = self._vendor.client.redact(polled).lower(), time.monotonic()
                    rejections = 0
                if time.monotonic() - started > (limit := self._options.max_wait_seconds):
                    if finished := self._call_off(purchase, job, work):
                        return finished
                    raise ServiceError(
                        f"{self._name} did not finish in {limit:g} seconds (last state: {state}); "
                        "raise max_wait_seconds.",
                        passing=True,
                    )
        except CancelledError:
            # A shutdown is no CancelledError: it leaves the job running for the next process.
            if finished := self._call_off(purchase, job, work):
                return finished
            raise

    def _gaps(self) -> Iterator[float]:
        gap = _FIRST_POLL_SECONDS
        while True:
            gap = min(gap, self._options.poll_seconds)
            yield gap
            gap *= 1.5

    def _call_off(self, purchase: Purchase, job: Job, work: Work) -> Result | None:
        """Cancel the job if it is still running. A finished one is paid for, and is returned."""
        try:
            if isinstance(polled := self._vendor.poll(job, lambda _: None), Result):
                return polled
            if call := self._vendor.cancel_call(job):
                timeout = min(self._options.timeout, 10)
                self._vendor.client.request(*call, retries=0, timeout=timeout)
                work.remember(purchase.model_dump() | {"cancelled": True})
        except AuditorError as error:
            logger.warning("A job could not be cancelled, and may be billed: %s", error)
        return None

    def _download(self, result: Result, dest: Path, work: Work) -> VideoInfo:
        def wait(message: str) -> None:
            # The clip is paid for, and its link may not last until the run is resumed.
            with suppress(CancelledError):
                work.progress(message)

        wait(f"Downloading from {self._name}")
        self._vendor.fetch(result, dest, wait)
        name, limits = f"The clip from {self._name}", self._vendor.limits
        info = media.decode_clip(
            dest, name=name, limits=limits, max_frames=1, max_side=64, max_audio_seconds=0
        ).info
        if info.still:
            raise ClipError(f"{name} is a single picture. Is {self._options.model} a video model?")
        return info

    def _shape_notes(self, info: VideoInfo) -> tuple[str, ...]:
        """A clip that ignores the profile is paid for and can be judged, but a reader must know."""
        asked, wrong = self._options, []
        if asked.seconds and abs(info.seconds - asked.seconds) > _SLACK_SECONDS:
            wrong.append(f"{info.seconds:.1f} seconds for seconds = {asked.seconds:g}")
        if asked.width and asked.height:
            off = max(abs(info.width - asked.width), abs(info.height - asked.height))
            if off > _SLACK_PIXELS:
                wrong.append(f"{info.width}x{info.height} for size = {asked.size}")
        if info.has_audio and not asked.audio:
            wrong.append("sound for audio = false")
        note = f"{asked.model} at {self._name} ignored the profile: it made {' and '.join(wrong)}."
        return (note,) if wrong else ()

    def _record(
        self, order: Order, purchase: Purchase, result: Result, info: VideoInfo
    ) -> Generation:
        options, sent = self._options, purchase.sent
        notes = self._vendor.notes + self._shape_notes(info)

        def reported(value: object) -> str | None:
            return self._vendor.client.redact(value) if isinstance(value, str) and value else None

        if isinstance(result.prompt, str) and result.prompt.split() not in (
            [],
            order.prompt.split(),
        ):
            sent = sent | {"prompt_as_rewritten": reported(result.prompt)}
            notes += (f"{self._vendor.name} rewrote the prompt, which may blur the variants.",)
        honoured = None if self.abilities.takes_seed else False
        if honoured is None and isinstance(result.seed, int):
            honoured = result.seed == order.seed
        cost = None
        if options.price_per_second is not None or options.price_per_clip is not None:
            # Vendors bill the length ordered, which a clip overruns by a frame or so.
            seconds = options.seconds or max(1, round(info.seconds))
            cost = round(
                (options.price_per_clip or 0) + (options.price_per_second or 0) * seconds, 6
            )
        return Generation(
            model=reported(result.model) or options.model,
            weights=reported(result.version),
            sent=sent,
            seconds=max(0, time.time() - purchase.at),
            cost=cost,
            seed_honoured=honoured,
            notes=notes,
        )
