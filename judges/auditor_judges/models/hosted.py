"""What models behind an HTTP service share: options, prices, and fields that some refuse.

After an error that names `temperature`, `response_format` or `mediaProcessing`, the request is sent
again without that field, which is then left out for good. One price covers all input, so cached and
audio tokens are not priced apart, and a price that is given alone covers input and output. A cancel
ends any wait, but not a request that has been sent.
"""

import logging
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any, Generic, TypeVar

from pydantic import Field

from auditor.domain.scores import Usage
from auditor.errors import UnavailableError
from auditor.models import Whereabouts
from auditor.plugins.billing import current_tab
from auditor.plugins.http import Client, HttpOptions, OnWait, ServiceError
from auditor_judges.models.token_bounds import most_tokens

logger = logging.getLogger(__name__)


class HostedOptions(HttpOptions):
    model: str = Field(min_length=1, description="The service's name for it.")
    concurrency: int = Field(default=4, ge=1, le=256, description="Questions in flight at once.")
    timeout: float = Field(default=300, gt=0, description="Seconds to wait for a reply.")
    input_price: float | None = Field(default=None, ge=0, description="US$ a million tokens.")
    output_price: float | None = Field(default=None, ge=0, description="US$ a million tokens.")
    device: str = Field(default="auto", description="Where a judge's instruments run.")


Options = TypeVar("Options", bound=HostedOptions)


class HostedModel(Generic[Options]):
    hosted = True

    def __init__(self, options: Options, client: Client) -> None:
        self.options, self.client = options, client
        self._refused: frozenset[str] = frozenset()
        self._in_flight = threading.Semaphore(options.concurrency)

    @property
    def concurrency(self) -> int:
        # More clips than requests, so that one is decoded and measured while another is asked.
        return self.options.concurrency + max(1, self.options.concurrency // 2)

    @property
    def whereabouts(self) -> Whereabouts:
        return Whereabouts(self.options.model, self.options.base_url)

    def check(self) -> None:
        self.client.check()

    def release(self) -> None:
        """It holds nothing."""

    def post(
        self,
        path: str,
        body: Callable[[Collection[str]], dict[str, Any]],
        optional: dict[str, tuple[str, ...]],
        on_wait: OnWait,
    ) -> dict[str, Any]:
        """Send `body(refused)`, learning which optional fields this service refuses.

        `optional` has the words by which an error names each such field. No list of models
        could stay true, and a request that is refused for its form costs nothing.
        """
        refused: frozenset[str] = frozenset()
        while True:
            try:
                with self._turn(on_wait):
                    refused |= self._refused
                    answer = self._send(path, body(refused), on_wait)
            except ServiceError as error:
                if error.status == 404:
                    raise UnavailableError(f"{error} Check model and base_url.") from None
                said = str(error).lower()
                named = {name for name, words in optional.items() if any(w in said for w in words)}
                if error.status not in (400, 422) or named <= refused:
                    raise
                logger.warning("Going on without %s. %s", " and ".join(sorted(named)), error)
                refused |= named
            else:
                # Only now is it known that the fields were the cause: an error may echo a request.
                self._refused |= refused
                return answer

    def _send(self, path: str, body: dict[str, Any], on_wait: OnWait) -> dict[str, Any]:
        tab, most = current_tab(), self._cost(*most_tokens(body)) or 0
        billing = {"on_send": lambda: tab.reserve(most), "on_failure": tab.unanswered}
        return self.client.json("POST", path, json=body, on_wait=on_wait, **billing)

    def _cost(self, tokens_in: int, tokens_out: int) -> float | None:
        prices = (self.options.input_price, self.options.output_price)
        if not (given := [price for price in prices if price is not None]):
            return None
        return (tokens_in * given[0] + tokens_out * given[-1]) / 1e6

    @contextmanager
    def _turn(self, on_wait: OnWait) -> Iterator[None]:
        while not self._in_flight.acquire(timeout=1):
            on_wait(f"Waiting for a turn with {self.options.model}")
        try:
            yield
        finally:
            self._in_flight.release()

    def usage(self, tokens_in: object, tokens_out: list[object], version: object) -> Usage:
        """The cost is unknown, not zero, where the prices or the token counts are missing."""
        taken = tokens_in if isinstance(tokens_in, int) else 0
        made = sum(count for count in tokens_out if isinstance(count, int))
        return Usage(
            requests=1,
            input_tokens=taken,
            output_tokens=made,
            cost=self._cost(taken, made) if taken else None,
            model_version=self.client.redact(version) if isinstance(version, str) else None,
        )
