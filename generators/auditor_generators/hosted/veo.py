"""The kind `veo`: Google's Veo on Vertex AI."""

import os
from collections.abc import Mapping
from typing import Any, Self
from urllib.parse import quote

import httpx
from pydantic import Field, JsonValue, model_validator

from auditor.errors import UnavailableError
from auditor.media import MediaLimits
from auditor.plugins.http import OnWait, Problem, dig
from auditor.ports import Abilities, Context, Order
from auditor_generators.hosted.generator import HostedGenerator
from auditor_generators.hosted.google_credentials import GoogleCredentials
from auditor_generators.hosted.options import HostedOptions, PathPart
from auditor_generators.hosted.vendor import (
    Body,
    Job,
    Post,
    Result,
    Vendor,
    failure,
    refusal_or_status,
)

_LOCATION = "us-central1"


class Options(HostedOptions):
    # With storageUri the clip would be left in a bucket, on a host that the token is not sent to.
    reserved = (
        *("seed", "durationSeconds", "aspectRatio", "resolution", "generateAudio"),
        *("negativePrompt", "sampleCount", "storageUri"),
    )

    model: PathPart = "veo-3.1-generate-001"
    project: PathPart | None = Field(
        default=None, description="Default: `GOOGLE_CLOUD_PROJECT`, then the credentials' own."
    )
    location: str = Field(
        default=_LOCATION, pattern=r"^[a-z0-9-]+$", description="The Vertex AI region."
    )

    @model_validator(mode="before")
    @classmethod
    def _host_of_the_location(cls, given: Mapping[str, Any]) -> Mapping[str, Any]:
        location = given.get("location", _LOCATION)
        region = "" if location == "global" else f"{location}-"
        return {"base_url": f"https://{region}aiplatform.googleapis.com", **given}

    @model_validator(mode="after")
    def _can_be_made(self) -> Self:
        self.allow_seconds((4, 6, 8))
        self.allow_sizes(("720p", "1080p", "4k"))
        return self


class Veo(Vendor[Options]):
    name = "Veo"
    notes = (
        "Veo rewrites every prompt and cannot be told not to, so it may have put geography back "
        "into no_geo.",
    )

    def __init__(self, options: Options, limits: MediaLimits) -> None:
        self._google = None if options.api_key_env else GoogleCredentials()
        super().__init__(options, limits, self._google.token if self._google else None)

    @property
    def abilities(self) -> Abilities:
        return self.describe(fps=24, audio=True, takes_seed=True, takes_negative_prompt=True)

    def check(self) -> None:
        super().check()
        if self._google:
            self._google.read()
        self._model_path()

    def classify(self, reply: httpx.Response) -> Problem:
        return _of_the_project(refusal_or_status(reply))

    def body(self, order: Order) -> Body:
        options, size = self.options, self.options.format
        # enhancePrompt is left out: Veo 3 fails a job that turns it off.
        parameters = {
            "sampleCount": 1,
            "seed": order.seed,
            "generateAudio": options.audio,
            "durationSeconds": options.whole_seconds,
            "resolution": size and size.resolution,
            "aspectRatio": size and size.ratio,
            "negativePrompt": order.avoiding(options.negative_prompt),
        }
        return {
            "instances": [{"prompt": order.prompt}],
            "parameters": options.with_parameters(parameters),
        }

    def submit(self, body: Body, post: Post) -> Job:
        path = self._model_path()
        return self.job(id=post(f"{path}:predictLongRunning", json=body).get("name"), path=path)

    def poll(self, job: Job, on_wait: OnWait) -> Result | str:
        operation = self.client.json(
            "POST",
            f"{job['path']}:fetchPredictOperation",
            json={"operationName": job["id"]},
            max_bytes=self.inline_bytes,
            on_wait=on_wait,
        )
        if not operation.get("done"):
            return "running"
        if error := operation.get("error"):
            raise self.client.error(_of_the_project(failure(dig(error, "message") or error)))
        video = dig(operation, "response", "videos", 0)
        if not video and dig(operation, "response", "raiMediaFilteredCount"):
            reason = dig(operation, "response", "raiMediaFilteredReasons", 0)
            raise self.client.error(Problem("refused", str(reason or "the clip was filtered")))
        return Result(data=dig(video, "bytesBase64Encoded"))

    def _model_path(self) -> str:
        options = self.options
        project = options.project or os.environ.get("GOOGLE_CLOUD_PROJECT")
        if not (project := project or (self._google.project() if self._google else None)):
            raise UnavailableError("Veo needs a project: set project, or GOOGLE_CLOUD_PROJECT.")
        place = f"projects/{quote(project, safe=':')}/locations/{options.location}"
        return f"{self.prefix('/v1')}/{place}/publishers/google/models/{options.model}"


def _of_the_project(problem: Problem) -> Problem:
    """Google lets only some projects draw people, or children. No other prompt would do better."""
    if "personGeneration is currently not supported" not in problem.message:
        return problem
    advice = "ask Google to allow it for the project, or change personGeneration in parameters"
    return Problem("fatal", f"{problem.message.rstrip('.')}; {advice}")


def create(options: Mapping[str, JsonValue], context: Context) -> HostedGenerator:
    return HostedGenerator(Veo(Options.model_validate(options), context.limits))
