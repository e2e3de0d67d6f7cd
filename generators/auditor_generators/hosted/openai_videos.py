"""The kind `openai-videos`: a server with OpenAI's /v1/videos, such as vLLM-Omni or SGLang."""

import json
from collections.abc import Mapping
from typing import Any, Self

import httpx
from pydantic import Field, JsonValue, model_validator

from auditor.plugins.http import OnWait, Problem, body_of, dig, message_of
from auditor.ports import Abilities, Context, Order
from auditor_generators.diffusers.families import PUBLISHED
from auditor_generators.hosted.generator import HostedGenerator
from auditor_generators.hosted.options import HostedOptions
from auditor_generators.hosted.vendor import (
    Body,
    Job,
    Post,
    Result,
    Vendor,
    failure,
    path_id,
    refusal_or_status,
)


class Options(HostedOptions):
    reserved = ("prompt", "model", "seed", "seconds", "size", "negative_prompt")

    # One server works through its queue in turn, and time in the queue counts as waiting.
    concurrency: int = Field(default=2, ge=1, le=256)

    @model_validator(mode="before")
    @classmethod
    def _has_a_length(cls, given: Mapping[str, Any]) -> Mapping[str, Any]:
        """vLLM-Omni makes one frame unless it is told a length."""
        counted = dig(given, "parameters", "num_frames") is not None
        return given if counted else {"seconds": 5, **given}

    @model_validator(mode="after")
    def _can_be_made(self) -> Self:
        if self.seconds is not None and not self.seconds.is_integer():
            raise ValueError(
                f"{self.model} cannot be asked for {self.seconds:g} seconds; use a whole number, "
                "or num_frames and fps in parameters"
            )
        return self


class OpenAIVideos(Vendor[Options]):
    name = "Video server"

    @property
    def abilities(self) -> Abilities:
        return self.describe(takes_seed=True, takes_negative_prompt=True)

    def classify(self, reply: httpx.Response) -> Problem:
        if failure(dig(body_of(reply), "error", "code")).kind == "refused":
            return Problem("refused", message_of(reply))
        return refusal_or_status(reply)

    def body(self, order: Order) -> Body:
        options, known = self.options, PUBLISHED.get(self.options.model)
        return options.with_parameters(
            {
                "model": options.model,
                "prompt": order.prompt,
                "seed": order.seed,
                "seconds": options.whole_seconds,
                # The server assumes 24, at which a model of 16 runs too long and too fast.
                "fps": known and known.family.fps,
                "size": options.size,
                "negative_prompt": order.avoiding(options.negative_prompt),
            }
        )

    def submit(self, body: Body, post: Post) -> Job:
        # httpx sends multipart only for `files`; a part without a file name is a plain field.
        fields = {
            name: (None, value if isinstance(value, str) else json.dumps(value))
            for name, value in body.items()
        }
        return self.job(id=post(self._videos, files=fields).get("id"))

    def poll(self, job: Job, on_wait: OnWait) -> Result | str:
        path = f"{self._videos}/{path_id(job)}"
        # vLLM-Omni answers the poll of a failed job with an error status, and the job as its body.
        video = self.client.json(
            "GET", path, on_wait=on_wait, accept=lambda r: dig(body_of(r), "status") == "failed"
        )
        status = str(video.get("status"))
        if status == "failed":
            error = video.get("error")
            said = dig(error, "message") or error or "it gave no reason"
            code = dig(error, "code")
            raise self.client.error(failure(f"{said} ({code})" if code else said))
        if status in ("cancelled", "deleted", "expired"):
            raise self.lost(f"is {status}")
        if status != "completed":
            progress = video.get("progress")
            return f"{status}, {progress}%" if progress else status
        # With cloud storage SGLang gives a URL, and /content answers 400.
        stored = str(video.get("url"))
        return Result(
            url=stored if stored.startswith(("http://", "https://")) else f"{path}/content",
            model=video.get("model"),
            seed=video.get("seed"),
        )

    def cancel_call(self, job: Job) -> tuple[str, str]:
        return "DELETE", f"{self._videos}/{path_id(job)}"

    @property
    def _videos(self) -> str:
        return "/v1/videos" if httpx.URL(self.options.base_url).path == "/" else "/videos"


def create(options: Mapping[str, JsonValue], context: Context) -> HostedGenerator:
    return HostedGenerator(OpenAIVideos(Options.model_validate(options), context.limits))
