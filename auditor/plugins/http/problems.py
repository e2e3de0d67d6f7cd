"""What an error reply means, and the errors that it becomes."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any, Literal

import httpx

from auditor.errors import AuditorError, UnavailableError

# Sent with a 429, like a rate limit: OpenAI's codes, and Google's sentences.
_SPENT_CODE = re.compile(
    r"insufficient_quota|billing_\w+|credit_balance_exhausted|\w+_(spend|usage)_limit_exceeded"
)
_SPENT_WORDS = re.compile(r"credits are depleted|exceeded its .{0,20}spending cap", re.IGNORECASE)
_DAILY = re.compile(r"per.?day|daily", re.IGNORECASE)


@dataclass(frozen=True)
class Problem:
    """A vendor's reading of an error reply.

    | kind | meaning | outcome |
    |---|---|---|
    | `retry` | rate limit, server trouble | tried again, then `ServiceError` |
    | `fatal` | bad key, spent quota, empty balance | `UnavailableError`, which stops the run |
    | `refused` | a safety refusal | `RefusedError` |
    | `failed` | anything else | `ServiceError` |
    """

    kind: Literal["retry", "fatal", "refused", "failed"]
    message: str
    #: Seconds to wait, where the body says. The client reads the headers itself.
    wait: float | None = None


class ServiceError(AuditorError):
    """A request that failed, and that need not stop other requests."""

    def __init__(self, message: str, *, status: int | None = None, passing: bool = False) -> None:
        super().__init__(message)
        #: The HTTP status, or None if no reply came.
        self.status = status
        #: Whether the same request may succeed later: the retries ran out.
        self.passing = passing


class UnknownOutcomeError(ServiceError):
    """A request that is not safe to resend may or may not have been acted on."""


class UnreachableError(UnavailableError):
    """No connection to the service could be made, so nothing was sent."""


def by_status(reply: httpx.Response) -> Problem:
    """What any service means by the reply. A vendor's own hook falls back on this."""
    status, said, error = reply.status_code, message_of(reply), dig(body_of(reply), "error")
    codes = (str(dig(error, name)) for name in ("code", "type"))
    if any(map(_SPENT_CODE.fullmatch, codes)) or _SPENT_WORDS.search(said):
        return Problem("fatal", f"the balance is empty, or the quota is spent ({said})")
    if status == 401:
        return Problem("fatal", f"the key was rejected ({said})")
    if status == 402:
        return Problem("fatal", f"the balance is empty ({said})")
    if status == 403:
        return Problem("fatal", f"access was denied ({said})")
    if status in (408, 429) or (status >= 500 and status not in (501, 505)):
        return Problem("retry", said)
    return Problem("failed", said)


def by_gemini(reply: httpx.Response) -> Problem:
    """The Gemini API's reading, which its judges and its generator share."""
    problem, error = by_status(reply), dig(body_of(reply), "error")
    details = str(dig(error, "details"))
    # Google answers a bad key with 400.
    if "API_KEY_INVALID" in details or re.search("API key (not valid|expired)", problem.message):
        return Problem("fatal", f"the key was rejected ({problem.message})")
    # A daily quota comes with a short retryDelay too, but will not clear today.
    daily = _DAILY.search(details) or dig(error, "code") == "quota_exceeded"
    if reply.status_code == 429 and daily:
        return Problem("fatal", f"the daily quota is spent ({problem.message})")
    return gemini_suspension(reply.text) or problem


def gemini_suspension(said: object) -> Problem | None:
    """Gemini can end a reply or a job because it has shut out the account, whatever the prompt."""
    if (code := "PUP_LIMITED_DISABLED") not in str(said).upper():
        return None
    return Problem("fatal", f"Google blocks this account under its Prohibited Use Policy ({code})")


def body_of(reply: httpx.Response) -> Any:
    """The reply's JSON, or None if it holds something else."""
    try:
        return reply.json()
    except (ValueError, RecursionError):
        return None


def dig(value: Any, *path: str | int) -> Any:
    """`value[a][b]...`, or None where a reply has another shape."""
    for step in path:
        if isinstance(step, str) and isinstance(value, dict):
            value = value.get(step)
        elif isinstance(step, int) and isinstance(value, list) and -len(value) <= step < len(value):
            value = value[step]
        else:
            return None
    return value


def message_of(reply: httpx.Response) -> str:
    """The status, and the service's own words from wherever services usually put them."""
    body = body_of(reply)
    places = [("error", "message"), ("error",), ("message",), ("detail",), ("detail", 0, "msg")]
    words = next((said for at in places if isinstance(said := dig(body, *at), str) and said), None)
    if words is None and not reply.text.lstrip().startswith("<"):
        words = reply.text.strip()
    return f"HTTP {reply.status_code}: {words or reply.reason_phrase}"


def retry_hint(reply: httpx.Response) -> float | None:
    """Seconds from `retry-after-ms`, `Retry-After` or the `RetryInfo` in a Google error."""
    details = dig(body_of(reply), "error", "details")
    delays = [dig(detail, "retryDelay") for detail in details] if isinstance(details, list) else []
    after = reply.headers.get("retry-after", "")
    hints = [(reply.headers.get("retry-after-ms", ""), 1000), (after, 1)]
    hints += [(delay.removesuffix("s"), 1) for delay in delays if isinstance(delay, str)]
    for text, per_second in hints:
        with suppress(ValueError):
            if math.isfinite(seconds := float(text) / per_second) and seconds >= 0:
                return seconds
    try:
        when = parsedate_to_datetime(after)
    except ValueError:
        return None
    return max(0.0, (when.replace(tzinfo=when.tzinfo or UTC) - datetime.now(UTC)).total_seconds())
