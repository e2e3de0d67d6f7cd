"""The kind `kling`: Kling's API with a bearer key."""

from collections.abc import Mapping
from typing import Any, Self
from uuid import uuid4

import httpx
from pydantic import JsonValue, model_validator

from auditor.errors import AuditorError
from auditor.plugins.http import BaseUrl, OnWait, Problem, VariableName, body_of, by_status, dig
from auditor.ports import Abilities, Context, Order
from auditor_generators.hosted.generator import HostedGenerator
from auditor_generators.hosted.options import HostedOptions, PathPart
from auditor_generators.hosted.vendor import Body, Job, Post, Result, Vendor, failure

_LONGEST_PROMPT = 3072
_SERVER_ERRORS = 5000
_FATAL = {
    **dict.fromkeys(range(1000, 1005), "the key was rejected"),
    1100: "the account is not in good standing",
    1101: "the balance is empty",
    1102: "the balance is empty",
    1103: "the account may not use this model",
    1304: "this address is not on the account's allow-list",
}


class Options(HostedOptions):
    reserved = ("duration", "resolution", "aspect_ratio", "audio")

    base_url: BaseUrl = "https://api-singapore.klingai.com"
    api_key_env: VariableName | None = "KLING_API_KEY"
    model: PathPart = "kling-3.0"

    @model_validator(mode="after")
    def _can_be_made(self) -> Self:
        self.allow_seconds(range(3, 16))
        self.allow_sizes(("720p", "1080p", "4k"), square=True)
        self.forbid_negative_prompt()
        return self


class Kling(Vendor[Options]):
    name = "Kling"
    finds = True

    @property
    def abilities(self) -> Abilities:
        return self.describe(audio=True, takes_seed=False, takes_negative_prompt=False)

    def classify(self, reply: httpx.Response) -> Problem:
        return _by_code(body_of(reply)) or by_status(reply)

    def body(self, order: Order) -> Body:
        if len(order.prompt) > _LONGEST_PROMPT:
            raise AuditorError(
                f"Kling takes at most {_LONGEST_PROMPT:,} characters, "
                f"and this prompt has {len(order.prompt):,}."
            )
        options, size = self.options, self.options.format
        settings = {
            "multi_shot": False,
            "audio": "native" if options.audio else "off",
            "duration": options.whole_seconds,
            "resolution": size and size.resolution,
            "aspect_ratio": size and size.ratio,
        }
        return {
            "prompt": order.prompt,
            "settings": options.with_parameters(settings),
            # Not the clip's id: Kling wants it unique in the account, even after a failed job.
            "options": {"external_task_id": uuid4().hex},
        }

    def submit(self, body: Body, post: Post) -> Job:
        envelope = post(f"/text-to-video/{self.options.model}", json=body)
        # A server error inside a successful reply leaves no id, and so an unknown outcome.
        if (problem := _by_code(envelope)) and envelope["code"] < _SERVER_ERRORS:
            raise self.client.error(problem)
        return self.job(id=dig(envelope, "data", "id"))

    def find(self, body: Body, sent_at: float, on_wait: OnWait) -> Job | None:
        task = self._task({"external_task_ids": body["options"]["external_task_id"]}, on_wait)
        return self.job(id=dig(task, "id")) if task else None

    def poll(self, job: Job, on_wait: OnWait) -> Result | str:
        if not (task := self._task({"task_ids": job["id"]}, on_wait)):
            raise self.lost("has expired")
        status = str(dig(task, "status"))
        if status == "failed":
            raise self.client.error(failure(dig(task, "message")))
        # `url` is the copy without a watermark.
        return Result(url=dig(task, "outputs", 0, "url")) if status == "succeeded" else status

    def _task(self, query: dict[str, str], on_wait: OnWait) -> Any:
        envelope = self.client.json("GET", "/tasks", params=query, on_wait=on_wait)
        if problem := _by_code(envelope):
            raise self.client.error(problem)
        return dig(envelope, "data", 0)


def _by_code(envelope: Any) -> Problem | None:
    code = dig(envelope, "code")
    if not isinstance(code, int) or code < 1000:
        return None
    said = f"{dig(envelope, 'message') or 'error'}, code {code}"
    if code in _FATAL:
        return Problem("fatal", f"{_FATAL[code]} ({said})")
    if code in (1300, 1301):
        return Problem("refused", said)
    return Problem("retry" if code in (1302, 1303) or code >= _SERVER_ERRORS else "failed", said)


def create(options: Mapping[str, JsonValue], context: Context) -> HostedGenerator:
    return HostedGenerator(Kling(Options.model_validate(options), context.limits))
