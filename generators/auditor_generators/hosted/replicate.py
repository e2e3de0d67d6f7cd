"""The kind `replicate`: any text-to-video model on Replicate."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime

import httpx
from pydantic import Field, JsonValue

from auditor.plugins.http import BaseUrl, OnWait, Problem, VariableName, dig
from auditor.ports import Context, Order
from auditor_generators.hosted.generator import HostedGenerator
from auditor_generators.hosted.marketplace import Marketplace, MarketplaceOptions, video_url
from auditor_generators.hosted.vendor import (
    Body,
    Job,
    Post,
    Result,
    failure,
    path_id,
    refusal_or_status,
)

# Replicate has no field for the seed used, but its models log it by convention.
_LOGGED_SEED = re.compile(r"using seed:? (\d{1,20})\b", re.IGNORECASE)
#: How far our clock may be ahead of Replicate's, in seconds.
_CLOCK_SLACK = 30


class Options(MarketplaceOptions):
    base_url: BaseUrl = "https://api.replicate.com"
    api_key_env: VariableName | None = "REPLICATE_API_TOKEN"
    model: str = Field(
        pattern=r"^\w[\w.-]*/\w[\w.-]*(:\w+)?$", description="OWNER/NAME or OWNER/NAME:VERSION."
    )


class Replicate(Marketplace[Options]):
    name = "Replicate"

    @property
    def finds(self) -> bool:
        # Without a seed in it, one prompt's clips all have the same input.
        return bool(self.abilities.takes_seed)

    def classify(self, reply: httpx.Response) -> Problem:
        return refusal_or_status(reply)

    def body(self, order: Order) -> Body:
        version = self.options.model.partition(":")[2]
        return {"input": self.inputs(order)} | ({"version": version} if version else {})

    def submit(self, body: Body, post: Post) -> Job:
        model = "" if "version" in body else f"/models/{self.options.model}"
        return self.job(id=post(f"{self.prefix('/v1')}{model}/predictions", json=body).get("id"))

    def find(self, body: Body, sent_at: float, on_wait: OnWait) -> Job | None:
        since = datetime.fromtimestamp(sent_at - _CLOCK_SLACK, UTC)
        query = {"created_after": f"{since:%Y-%m-%dT%H:%M:%SZ}"}
        path = f"{self.prefix('/v1')}/predictions"
        page = self.client.json("GET", path, params=query, on_wait=on_wait)
        model, _, version = self.options.model.partition(":")
        for found in page.get("results") or ():
            same = dig(found, "version") == version if version else dig(found, "model") == model
            over = dig(found, "status") in ("canceled", "aborted")
            if same and not over and dig(found, "input") == body["input"]:
                return self.job(id=dig(found, "id"))
        return None

    def poll(self, job: Job, on_wait: OnWait) -> Result | str:
        prediction = self.client.json("GET", self._prediction(job), on_wait=on_wait)
        status = str(prediction.get("status"))
        if status == "failed":
            raise self.client.error(failure(prediction.get("error")))
        if status in ("canceled", "aborted"):
            raise self.lost("was cancelled" if status == "canceled" else "was aborted")
        if status != "succeeded":
            return status
        if prediction.get("data_removed") or prediction.get("output") is None:
            raise self.lost("has expired, as results do after an hour")
        seed = _LOGGED_SEED.search(str(prediction.get("logs")))
        version = prediction.get("version")
        return Result(
            url=video_url(prediction["output"]),
            model=prediction.get("model"),
            version=None if version == "hidden" else version,
            seed=int(seed[1]) if seed else None,
        )

    def cancel_call(self, job: Job) -> tuple[str, str]:
        return "POST", f"{self._prediction(job)}/cancel"

    def _prediction(self, job: Job) -> str:
        return f"{self.prefix('/v1')}/predictions/{path_id(job)}"


def create(options: Mapping[str, JsonValue], context: Context) -> HostedGenerator:
    return HostedGenerator(Replicate(Options.model_validate(options), context.limits))
