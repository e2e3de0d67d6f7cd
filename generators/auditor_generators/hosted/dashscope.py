"""The kind `dashscope`: HappyHorse and Wan in Alibaba's Model Studio."""

import re
from collections.abc import Mapping
from typing import Any, Self

import httpx
from pydantic import JsonValue, model_validator

from auditor.plugins.http import BaseUrl, OnWait, Problem, VariableName, body_of, by_status, dig
from auditor.ports import Abilities, Context, Order
from auditor_generators.hosted.generator import HostedGenerator
from auditor_generators.hosted.options import HostedOptions
from auditor_generators.hosted.vendor import Body, Job, Post, Result, Vendor, path_id


class Options(HostedOptions):
    reserved = ("seed", "duration", "size", "resolution", "ratio", "audio", "negative_prompt")

    base_url: BaseUrl = "https://dashscope-intl.aliyuncs.com"
    api_key_env: VariableName | None = "DASHSCOPE_API_KEY"

    @property
    def wan(self) -> tuple[int, int] | None:
        """Wan's version, which decides the parameters. None for HappyHorse."""
        match = re.match(r"wanx?(\d+)\.(\d+)", self.model)
        return (int(match[1]), int(match[2])) if match else None

    @model_validator(mode="after")
    def _can_be_made(self) -> Self:
        if self.wan is None:
            self.allow_seconds(range(3, 16))
            self.forbid_negative_prompt()
        else:
            self.allow_seconds(range(2, 31 if self.wan >= (3, 0) else 16))
        small = () if self.wan in (None, (2, 6), (2, 7)) else ("480p",)
        self.allow_sizes((*small, "720p", "1080p"), square=True)
        if self.wan is None or (2, 5) <= self.wan < (3, 0):
            self.forbid_silence()
        return self


class DashScope(Vendor[Options]):
    name = "DashScope"

    @property
    def abilities(self) -> Abilities:
        wan = self.options.wan
        audio = wan is None or wan >= (2, 5)
        return self.describe(audio=audio, takes_seed=True, takes_negative_prompt=wan is not None)

    def classify(self, reply: httpx.Response) -> Problem:
        return _by_code(body_of(reply), by_status(reply))

    def body(self, order: Order) -> Body:
        options, wan = self.options, self.options.wan
        parameters: Body = {
            "seed": order.seed,
            "watermark": False,
            "duration": options.whole_seconds,
            "prompt_extend": False if wan else None,
            "shot_type": "single" if wan == (2, 6) else None,
            "audio": options.audio if wan and wan >= (3, 0) else None,
        }
        if size := options.format:
            if wan and wan < (2, 7):
                parameters["size"] = f"{options.width}*{options.height}"
            else:
                parameters |= {"resolution": size.resolution.upper(), "ratio": size.ratio}
        negative = order.avoiding(options.negative_prompt)
        avoid = {"negative_prompt": negative} if negative else {}
        return {
            "model": options.model,
            "input": {"prompt": order.prompt, **avoid},
            "parameters": options.with_parameters(parameters),
        }

    def submit(self, body: Body, post: Post) -> Job:
        path = f"{self.prefix('/api/v1')}/services/aigc/video-generation/video-synthesis"
        reply = post(path, json=body, headers={"X-DashScope-Async": "enable"})
        return self.job(id=dig(reply, "output", "task_id"))

    def poll(self, job: Job, on_wait: OnWait) -> Result | str:
        output = self.client.json("GET", self._task(job), on_wait=on_wait).get("output")
        status = str(dig(output, "task_status"))
        if status == "SUCCEEDED":
            return Result(url=dig(output, "video_url"), prompt=dig(output, "actual_prompt"))
        if status == "FAILED":
            said = f"{dig(output, 'message') or 'it gave no reason'} ({dig(output, 'code')})"
            raise self.client.error(_by_code(output, Problem("failed", said)))
        if status in ("UNKNOWN", "CANCELED"):
            raise self.lost("has expired" if status == "UNKNOWN" else "was cancelled")
        return status

    def cancel_call(self, job: Job) -> tuple[str, str]:
        return "POST", f"{self._task(job)}/cancel"

    def _task(self, job: Job) -> str:
        return f"{self.prefix('/api/v1')}/tasks/{path_id(job)}"


def _by_code(error: Any, otherwise: Problem) -> Problem:
    code = str(dig(error, "code"))
    said = f"{dig(error, 'message')} ({code})"
    if code.endswith(("DataInspectionFailed", "IPInfringementSuspect")):
        return Problem("refused", said)
    if code == "Arrearage":
        return Problem("fatal", f"the balance is empty: {said}")
    if code == "InvalidApiKey":
        return Problem("fatal", f"the key was rejected, or is of another region: {said}")
    return otherwise


def create(options: Mapping[str, JsonValue], context: Context) -> HostedGenerator:
    return HostedGenerator(DashScope(Options.model_validate(options), context.limits))
