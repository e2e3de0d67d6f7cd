"""The kind `gemini-omni`: video from the Gemini API's interactions."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

import httpx
from pydantic import Field, JsonValue, model_validator

from auditor.plugins.http import (
    BaseUrl,
    OnWait,
    Problem,
    ServiceError,
    VariableName,
    body_of,
    by_gemini,
    dig,
    gemini_suspension,
)
from auditor.ports import Abilities, Context, Order
from auditor_generators.hosted.generator import HostedGenerator
from auditor_generators.hosted.options import HostedOptions
from auditor_generators.hosted.vendor import Body, Job, Post, Result, Vendor, failure, path_id

# Omni cuts between shots unless the prompt says otherwise; no parameter does it.
_ONE_SHOT = "One continuous shot, with no cuts."
_REFUSALS = ("safety", "prohibited_content", "blocklist", "content_blocked", "recitation", "spii")
# The last two wait for a further turn, which a request for one clip never gives.
_STOPPED = ("failed", "incomplete", "budget_exceeded", "requires_action", "requires_continuation")
_FILE = re.compile(r"files/[\w-]+")


class Options(HostedOptions):
    reserved = ("model", "input", "seed", "duration", "aspect_ratio", "resolution")

    base_url: BaseUrl = "https://generativelanguage.googleapis.com"
    api_key_env: VariableName | None = "GEMINI_API_KEY"
    model: str = "gemini-omni-1.2-flash"
    single_shot: bool = Field(default=True, description="Add a sentence that asks for one shot.")

    @model_validator(mode="after")
    def _can_be_made(self) -> Self:
        self.allow_seconds(range(3, 16))
        self.allow_sizes(("360p", "720p", "1080p", "4k"))
        self.forbid_negative_prompt()
        self.forbid_silence()
        return self


class GeminiOmni(Vendor[Options]):
    name = "Gemini Omni"

    @property
    def abilities(self) -> Abilities:
        return self.describe(seconds=10, audio=True, takes_seed=True, takes_negative_prompt=False)

    def auth(self, key: str) -> dict[str, str]:
        return {"x-goog-api-key": key}

    def classify(self, reply: httpx.Response) -> Problem:
        return _by_code(dig(body_of(reply), "error"), by_gemini(reply))

    def body(self, order: Order) -> Body:
        options, size = self.options, self.options.format
        return options.with_parameters(
            {
                "model": options.model,
                "input": f"{order.prompt}\n{_ONE_SHOT}" if options.single_shot else order.prompt,
                "background": True,
                "generation_config": {"seed": order.seed},
                "response_format": {
                    "type": "video",
                    "delivery": "uri",
                    "duration": options.seconds and f"{options.whole_seconds}s",
                    "resolution": size and size.resolution,
                    "aspect_ratio": size and size.ratio,
                },
            }
        )

    def submit(self, body: Body, post: Post) -> Job:
        reply = post(f"{self._api}/interactions", json=body, max_bytes=self.inline_bytes)
        return self.job(id=reply.get("id"))

    def poll(self, job: Job, on_wait: OnWait) -> Result | str:
        path = f"{self._api}/interactions/{path_id(job)}"
        reply = self.client.json("GET", path, max_bytes=self.inline_bytes, on_wait=on_wait)
        status = str(reply.get("status"))
        if status == "cancelled":
            raise self.lost("was cancelled")
        if status in _STOPPED:
            error = dig(reply, "errors", 0) or reply.get("error")
            problem = _by_code(
                error, failure(dig(error, "message") or f"the job ended as {status}")
            )
            raise self.client.error(problem)
        if status not in ("completed", "idle"):
            return status
        video = _output(reply, "video")
        if not video and (words := dig(_output(reply, "text"), "text")):
            raise self.client.error(failure(f"it answered in words, without a video: {words}"))
        result = Result(data=dig(video, "data"), model=reply.get("model"))
        if result.data or not (file := _FILE.search(str(dig(video, "uri")))):
            return result
        state = self.client.json("GET", f"{self._api}/{file[0]}", on_wait=on_wait).get("state")
        if state == "FAILED":
            raise self.client.error(Problem("failed", "the clip's file could not be prepared"))
        if state != "ACTIVE":
            return "preparing the file"
        return replace(result, url=f"{self._api}/{file[0]}:download?alt=media")

    def fetch(self, result: Result, dest: Path, on_wait: OnWait) -> None:
        try:
            super().fetch(result, dest, on_wait)
        except ServiceError as error:
            if error.status not in (401, 403) or not result.url:
                raise
            # Google may redirect to its /download path, which wants the key that no redirect gets.
            root = self.options.base_url.removesuffix("/v1beta")
            direct = f"{root}/download/v1beta{result.url.removeprefix(self._api)}"
            super().fetch(replace(result, url=direct), dest, on_wait)

    def cancel_call(self, job: Job) -> tuple[str, str]:
        return "POST", f"{self._api}/interactions/{path_id(job)}/cancel"

    @property
    def _api(self) -> str:
        return self.prefix("/v1beta")


def _by_code(error: Any, otherwise: Problem) -> Problem:
    if suspended := gemini_suspension(error):
        return suspended
    code = str(dig(error, "code")).lower()
    if code.removeprefix("image_") in _REFUSALS:
        return Problem("refused", f"{dig(error, 'message') or 'blocked'} ({code})")
    if code == "quota_exceeded" and otherwise.kind != "fatal":
        return Problem("fatal", f"the quota is spent ({otherwise.message})")
    return otherwise


def _output(reply: Body, kind: str) -> Any:
    for step in reply.get("steps") or ():
        if dig(step, "type") == "model_output":
            for item in dig(step, "content") or ():
                if dig(item, "type") == kind:
                    return item
    return None


def create(options: Mapping[str, JsonValue], context: Context) -> HostedGenerator:
    return HostedGenerator(GeminiOmni(Options.model_validate(options), context.limits))
