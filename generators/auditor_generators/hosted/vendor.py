"""What differs from one service to the next."""

import base64
import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar
from urllib.parse import quote

import httpx

from auditor.errors import AuditorError, ClipError
from auditor.media import MediaLimits
from auditor.plugins.http import Client, OnWait, Problem, UnknownOutcomeError, bearer, by_status
from auditor.ports import Abilities, Order
from auditor_generators.hosted.options import HostedOptions

OptionsT = TypeVar("OptionsT", bound=HostedOptions, covariant=True)

Body = dict[str, Any]
#: A submitted job's `id`, and whatever else polling needs. It is stored, so it holds no secret.
Job = dict[str, str]
#: Sends the one paid POST, given a path and httpx's arguments, and returns the reply's JSON.
Post = Callable[..., Body]

_REFUSAL = re.compile(
    r"content[ _-]?(policy|filter|moderation|security|blocked)|moderation[ _]blocked|\bnsfw\b"
    r"|safety (system|filter|check|polic|reason)|risk control|flagged as|sensitive (word|content)"
    r"|usage guidelines|responsible ai|guardrail (blocked|detected)|\bE005\b",
    re.IGNORECASE,
)


class JobLostError(AuditorError):
    """The service has no result for a job, and never will: it expired or was cancelled."""


@dataclass(frozen=True, repr=False)
class Result:
    """A finished job. It is never stored or printed, because `url` may be signed."""

    url: str | None = None
    #: The clip itself, in base64.
    data: str | None = None
    #: The rest is what the service reports, where it does.
    model: str | None = None
    version: str | None = None
    seed: int | None = None
    prompt: str | None = None


class Vendor(ABC, Generic[OptionsT]):
    name: ClassVar[str]
    #: What a reader of any of its clips' scores must know.
    notes: ClassVar[tuple[str, ...]] = ()

    def __init__(
        self, options: OptionsT, limits: MediaLimits, token: Callable[[], str] | None = None
    ) -> None:
        self.options, self.limits = options, limits
        self.client = Client(
            self.name, options, auth=self.auth, classify=self.classify, token=token
        )

    @property
    @abstractmethod
    def abilities(self) -> Abilities: ...

    @property
    def finds(self) -> bool:
        """Whether `find` can look up a submit whose reply was lost."""
        return False

    @abstractmethod
    def body(self, order: Order) -> Body:
        """The request for a clip, as it will be sent and recorded."""

    @abstractmethod
    def submit(self, body: Body, post: Post) -> Job: ...

    @abstractmethod
    def poll(self, job: Job, on_wait: OnWait) -> Result | str:
        """The result, or the job's state while there is none. A failed job raises."""

    def auth(self, key: str) -> dict[str, str]:
        return bearer(key)

    def classify(self, reply: httpx.Response) -> Problem:
        return by_status(reply)

    def check(self) -> None:
        self.client.check()

    def find(self, body: Body, sent_at: float, on_wait: OnWait) -> Job | None:
        """The job that this request started, if the service knows of one."""
        return None

    def cancel_call(self, job: Job) -> tuple[str, str] | None:
        """The method and path that cancel a job, where the service has them."""
        return None

    def fetch(self, result: Result, dest: Path, on_wait: OnWait) -> None:
        if isinstance(result.data, str) and result.data:
            self.limits.check_bytes(len(result.data) * 3 // 4, f"The clip from {self.name}")
            try:
                dest.write_bytes(base64.urlsafe_b64decode(f"{result.data}=="))
            except ValueError:
                raise ClipError(f"The clip from {self.name} is not valid base64.") from None
        elif isinstance(result.url, str) and result.url:
            self.client.download(result.url, dest, max_bytes=self.limits.max_bytes, on_wait=on_wait)
        else:
            raise AuditorError(f"{self.name} finished the job, but its reply holds no video.")

    @property
    def inline_bytes(self) -> int:
        """The bound on a reply that may hold the clip in base64."""
        return self.limits.max_bytes * 4 // 3 + (1 << 20)

    def prefix(self, version: str) -> str:
        """The start of the API's paths, unless `base_url` already ends with it."""
        return "" if self.options.base_url.endswith(version) else version

    def job(self, **fields: Any) -> Job:
        for name, value in fields.items():
            if not (isinstance(value, str | int) and value):
                raise UnknownOutcomeError(f"{self.name} answered without the job's {name}.")
        return {name: str(value) for name, value in fields.items()}

    def lost(self, why: str) -> JobLostError:
        return JobLostError(f"{self.name} has no clip for this job: it {why}.")

    def describe(self, **known: Any) -> Abilities:
        """Abilities from the profile, with what is `known` of the model where it sets nothing."""
        options = self.options
        asked = {"model": options.model, "seconds": options.seconds, "size": options.size}
        asked |= {} if options.audio else {"audio": False}
        return Abilities(
            **known | {key: value for key, value in asked.items() if value is not None}
        )


def failure(reason: object) -> Problem:
    """A job's failure, where only free text tells a refusal from a fault."""
    said = str(reason or "it gave no reason")
    return Problem("refused" if _REFUSAL.search(said) else "failed", said)


def refusal_or_status(reply: httpx.Response) -> Problem:
    problem = by_status(reply)
    return failure(problem.message) if problem.kind == "failed" else problem


def path_id(job: Job) -> str:
    return quote(job["id"], safe="")
