"""What a reviewer decides, and what is shown of it."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from auditor.domain.dimensions import in_groups
from auditor.trust.ratings.records import MAX_COMMENT, MAX_NAME, Rating

Choice = Literal["approve", "reject", "false_alarm"]
#: Where a clip stands with people, the gravest first.
ReviewStatus = Literal["reject", "rated_low", "undecided", "false_alarm", "approve"]

#: The middle of the five-point scale is the pass mark.
_PASSING_RATING = 3


class SignOffRequest(BaseModel):
    """A person's decision on a clip, or on one of its findings."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        json_schema_extra={
            "examples": [{"decision": "reject", "note": "It is chess.", "reviewer": "Aiko"}]
        },
    )

    decision: Choice = Field(
        description="On a finding, `approve` says that the fault is real but acceptable, `reject` "
        "that it rules the clip out, and `false_alarm` that it is not there."
    )
    finding: int | None = Field(
        default=None, ge=1, description="Its place in `findings`, from 1. Absent for the clip."
    )
    note: str | None = Field(default=None, max_length=MAX_COMMENT, pattern=r"^[^\x00]*$")
    reviewer: str | None = Field(
        default=None, max_length=MAX_NAME, description="Who decides. Default: the key's name."
    )


class Decision(BaseModel):
    """One entry of a clip's history."""

    model_config = ConfigDict(frozen=True)

    decision: Choice
    reviewer: str
    note: str | None
    finding: str | None = Field(description="The finding's text. Null for the whole clip.")
    decided_at: datetime
    run_id: str = Field(description="The run in which the reviewer saw the clip.")


class Review(BaseModel):
    """What people said of a clip. It changes neither the judge's verdict nor its scores."""

    decision: Decision | None = Field(
        description="The one that stands: the latest on the clip, or a later rejection of a "
        "finding. An approval does not stand against a kind of fault that its reviewer never saw."
    )
    findings: dict[int, Decision] = Field(description="Those that stand, by finding, from 1.")
    history: list[Decision] = Field(description="Every decision, newest first.")
    ratings: list[Rating] = Field(description="From campaigns and tables, lowest first.")

    @property
    def lowest(self) -> Rating | None:
        """Realism and quality are left aside, as they are in the judge's verdict."""
        given = (one for one in self.ratings if one.dimension not in in_groups("picture"))
        return next((one for one in given if one.rating is not None), None)

    @property
    def rated_low(self) -> bool:
        return self.lowest is not None and (self.lowest.rating or 0) < _PASSING_RATING

    @property
    def status(self) -> ReviewStatus:
        if self.decision:
            return self.decision.decision
        return "rated_low" if self.rated_low else "undecided"


class ReviewedClip(BaseModel):
    id: str
    run_id: str
    name: str | None
    prompt_id: str
    prompt: str | None
    market: str | None
    generator: str | None
    review: Review


class SignOffList(BaseModel):
    """The clips that have a decision, or an answer from a review queue."""

    counts: dict[ReviewStatus, int] = Field(
        description="`rated_low` has no decision, and a rating below 3."
    )
    items: list[ReviewedClip] = Field(description="In the order of `counts`.")
