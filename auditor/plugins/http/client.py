"""One service's client. It is cheap to build, and threads may share it."""

import logging
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

import httpx
import tenacity

from auditor.errors import AuditorError, RefusedError, UnavailableError
from auditor.plugins.http.bodies import TooLarge, read_body, save_body
from auditor.plugins.http.options import HttpOptions
from auditor.plugins.http.problems import (
    Problem,
    ServiceError,
    UnknownOutcomeError,
    UnreachableError,
    body_of,
    by_status,
    retry_hint,
)
from auditor.plugins.http.secrecy import read_key, redact, unlogged
from auditor.plugins.http.waiting import OnWait, Pace, pause

logger = logging.getLogger(__name__)

T = TypeVar("T")

_BACKOFF = tenacity.wait_exponential(multiplier=0.5, max=30) + tenacity.wait_random(0, 0.25)
_LONGEST_HINT = 300
_MOST_REDIRECTS = 5
_REPLY_BYTES = 32 << 20
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError)
# Reading the certificates is most of the cost of a new client.
_tls = cache(httpx.create_ssl_context)


def bearer(key: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"}


class _Again(Exception):
    """A try that may be repeated, and the error to raise if it is not."""

    def __init__(self, error: AuditorError, wait: float | None = None, *, undone: bool) -> None:
        self.error, self.wait = error, wait
        #: Whether the service certainly did not act on the request.
        self.undone = undone


class Client:
    """
    `service` names the vendor in messages. `auth` turns the key into headers, and `classify` reads
    an error reply. `token` replaces the environment as the key's source, for short-lived tokens.
    `unwrap` finds an error inside a successful reply, and gives the reply that it stands for.

    The key goes to the origin of `base_url` alone, and never with a redirect. Every error is an
    `AuditorError` that has been through `redact`.
    """

    def __init__(
        self,
        service: str,
        options: HttpOptions,
        *,
        auth: Callable[[str], Mapping[str, str]] = bearer,
        classify: Callable[[httpx.Response], Problem] = by_status,
        token: Callable[[], str] | None = None,
        unwrap: Callable[[httpx.Response], httpx.Response | None] = lambda _: None,
    ) -> None:
        self.service = service
        self._options, self._auth, self._classify, self._token = options, auth, classify, token
        self._pace, self._unwrap = Pace(options.requests_per_minute), unwrap
        self._secrets: frozenset[str] = frozenset()

    def check(self) -> None:
        """Raise `UnavailableError` if the key is missing. Sends nothing."""
        if self._options.api_key_env:
            read_key(self._options.api_key_env, self.service)

    def redact(self, text: str) -> str:
        """Make the service's own words safe to store: no key, no URL beyond its host."""
        return redact(text, self._secrets)

    def error(self, problem: Problem, status: int | None = None) -> AuditorError:
        """The error for a problem, including one that came inside a successful reply."""
        said = self.redact(problem.message).rstrip(".")
        if problem.kind == "refused":
            return RefusedError(f"{self.service} refused: {said}.")
        if problem.kind == "fatal":
            variable = self._options.api_key_env
            source = f" The key is read from {variable}." if variable else ""
            return UnavailableError(f"{self.service} cannot be used: {said}.{source}")
        passing = problem.kind == "retry"
        return ServiceError(f"{self.service} failed: {said}.", status=status, passing=passing)

    def request(
        self,
        method: str,
        url: str,
        *,
        on_wait: OnWait | None = None,
        resend: bool = True,
        on_send: Callable[[], None] | None = None,
        on_failure: Callable[[bool], None] | None = None,
        accept: Callable[[httpx.Response], bool] | None = None,
        retries: int | None = None,
        max_bytes: int = _REPLY_BYTES,
        **sending: Any,
    ) -> httpx.Response:
        """Send a request to a path under `base_url`, or to a whole URL, and read its reply.

        `sending` is httpx's `json`, `content` (bytes, so that it can be sent again), `data`,
        `files`, `params`, `headers` and `timeout`. `accept` lets an error reply through.
        `on_failure` is told of each failed try whether the service certainly did not act on it.

        With `resend=False`, as for a paid submit, the request is repeated only when the service
        certainly did not act on it; where that is unknown, `UnknownOutcomeError` is raised.
        `on_send` runs just before each try, and `on_wait` only while no try is outstanding.
        """

        def take(reply: httpx.Response) -> httpx.Response:
            read = read_body(reply, max_bytes)
            if (error := self._unwrap(read)) is not None:
                raise self._rejection(error, own=True)
            return read

        def attempt() -> httpx.Response:
            return self._exchange(method, url, sending, take, on_wait, on_send, accept)

        return self._retrying(attempt, on_wait, resend, retries, on_failure)

    def json(self, method: str, url: str, **how: Any) -> dict[str, Any]:
        """`request`, for a reply that must be a JSON object."""
        reply = self.request(method, url, **how)
        if isinstance(body := body_of(reply), dict):
            return body
        kind = ServiceError if how.get("resend", True) else UnknownOutcomeError
        raise kind(
            f"{self.service} answered with something other than a JSON object; check base_url.",
            status=reply.status_code,
            passing=True,
        )

    def download(
        self, url: str, dest: Path, *, max_bytes: int, on_wait: OnWait | None = None
    ) -> None:
        """Stream a file to `dest`, starting again if it breaks off. A failure leaves no file."""

        def save(reply: httpx.Response) -> None:
            save_body(reply, dest, max_bytes, on_wait)

        try:
            self._retrying(lambda: self._exchange("GET", url, {}, save, on_wait), on_wait)
        except BaseException:
            dest.unlink(missing_ok=True)
            raise

    @cached_property
    def _http(self) -> httpx.Client:
        # A proxy from the environment cannot reach a server on this machine.
        direct = dict.fromkeys(("all://localhost", "all://127.0.0.1", "all://[::1]"))
        return httpx.Client(
            timeout=httpx.Timeout(self._options.timeout, connect=min(self._options.timeout, 15)),
            limits=httpx.Limits(max_connections=None),
            mounts=direct,
            verify=_tls(),
        )

    def _retrying(
        self,
        attempt: Callable[[], T],
        on_wait: OnWait | None,
        resend: bool = True,
        retries: int | None = None,
        on_failure: Callable[[bool], None] | None = None,
    ) -> T:
        def watched() -> T:
            try:
                return attempt()
            except (_Again, AuditorError) as error:
                if on_failure:
                    on_failure(not isinstance(error, _Again) or error.undone)
                raise

        def again(error: BaseException) -> bool:
            repeatable = isinstance(error, _Again) and (resend or error.undone)
            return repeatable and (_hint(error) or 0) <= _LONGEST_HINT

        def wait(state: tenacity.RetryCallState) -> float:
            hint = _hint(state.outcome.exception() if state.outcome else None)
            return _BACKOFF(state) if hint is None else hint

        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception(again),
            stop=tenacity.stop_after_attempt(
                1 + (self._options.retries if retries is None else retries)
            ),
            wait=wait,
            sleep=lambda seconds: pause(seconds, f"Waiting to try {self.service} again", on_wait),
            reraise=True,
        )
        try:
            return retrying(watched)
        except _Again as last:
            error = last.error
            if not (resend or last.undone):
                error = UnknownOutcomeError(str(error), status=getattr(error, "status", None))
            elif last.wait and last.wait > _LONGEST_HINT:
                error = UnavailableError(f"{error} It asks for a wait of {last.wait:.0f} seconds.")
        except TooLarge as large:
            kind = ServiceError if resend else UnknownOutcomeError
            error = kind(f"{self.service} sent more than the limit of {large.args[0]:,} bytes.")
        # Raised out here so that no httpx error, with its URL and headers, is chained to it.
        raise error

    def _exchange(
        self,
        method: str,
        url: str,
        sending: Mapping[str, Any],
        take: Callable[[httpx.Response], T],
        on_wait: OnWait | None,
        on_send: Callable[[], None] | None = None,
        accept: Callable[[httpx.Response], bool] | None = None,
    ) -> T:
        """One try, with any redirects of a GET."""
        target = self._resolve(url)
        own = _origin(target) == _origin(httpx.URL(self._options.base_url))
        request = self._http.build_request(method, target, **sending)
        if own:
            if delay := self._pace.reserve():
                pause(delay, f"Keeping to the request limit of {self.service}", on_wait)
            request.headers.update(self._credentials())
        if on_send:
            on_send()
        try:
            for _ in range(1 + _MOST_REDIRECTS):
                with unlogged():
                    reply = self._http.send(request, stream=True)
                try:
                    logger.debug("%s %s: %s", method, request.url.host, reply.status_code)
                    if reply.is_success:
                        return take(reply)
                    if not (reply.next_request and method == "GET"):
                        read = read_body(reply, _REPLY_BYTES)
                        if accept and accept(read):
                            return take(read)
                        raise self._rejection(read, own)
                    onward = self._resolve(str(reply.next_request.url))
                    request, own = self._http.build_request("GET", onward), False
                finally:
                    reply.close()
        except httpx.RequestError as error:
            raise self._breakdown(error, request.url, own) from None
        raise ServiceError(f"{self.service} redirected more than {_MOST_REDIRECTS} times.")

    def _resolve(self, url: str) -> httpx.URL:
        try:
            target = httpx.URL(self._options.base_url + url if url.startswith("/") else url)
        except httpx.InvalidURL:
            target = httpx.URL()
        if target.scheme not in ("http", "https") or not target.host:
            raise ServiceError(f"{self.service} gave an address that is not an HTTP URL.")
        return target

    def _credentials(self) -> Mapping[str, str]:
        if self._token:
            key = self._token()
        elif self._options.api_key_env:
            key = read_key(self._options.api_key_env, self.service)
        else:
            return {}
        self._secrets |= {key}
        return self._auth(key)

    def _rejection(self, reply: httpx.Response, own: bool) -> Exception:
        status = reply.status_code
        if reply.is_redirect:
            problem = Problem("failed", f"HTTP {status}, a redirect; check base_url")
        elif own:
            problem = self._classify(reply)
        else:
            # A storage host's 403 is an expired link, not a bad key, and may quote the signature.
            said = f"HTTP {status} from {reply.url.host}"
            problem = Problem("retry" if by_status(reply).kind == "retry" else "failed", said)
        error = self.error(problem, status)
        if problem.kind != "retry":
            return error
        wait = retry_hint(reply) if problem.wait is None else problem.wait
        # A gateway's bare 503 can follow a request that got through; the service's own cannot.
        declined = status == 503 and (wait is not None or body_of(reply) is not None)
        return _Again(error, wait, undone=status < 500 or declined)

    def _breakdown(self, error: httpx.RequestError, url: httpx.URL, own: bool) -> _Again:
        cause = self.redact(str(error)).rstrip(".") or type(error).__name__
        where = f"{self.service} at {url.netloc.decode()}"
        if isinstance(error, _NEVER_SENT):
            message = f"Cannot connect to {where}: {cause}."
            failure = UnreachableError(message) if own else ServiceError(message, passing=True)
            return _Again(failure, undone=True)
        if isinstance(error, httpx.TimeoutException):
            message = f"{where} timed out."
        else:
            message = f"The reply of {where} broke off: {cause}."
        return _Again(ServiceError(message, passing=True), undone=False)


def _hint(error: BaseException | None) -> float | None:
    return error.wait if isinstance(error, _Again) else None


def _origin(url: httpx.URL) -> tuple[str, str, int | None]:
    return url.scheme, url.host, url.port
