"""What tuning a judge came to."""

from pydantic import BaseModel, Field

from auditor.domain.scores import Dimension
from auditor.domain.stats.intervals import Estimate
from auditor.domain.triage import Risk


class TunedDimension(BaseModel):
    """Agreement is Kendall's tau-b with the mean rating, on prompts held out from the fit."""

    rated: str
    scores: list[Dimension] = Field(description="Those whose mean stands for it.")
    clips: int
    prompts: int
    untuned: Estimate | None = None
    tuned: Estimate | None = None
    gain: Estimate | None = None
    better: bool = Field(default=False, description="Whether the gain's interval lies above 0.")
    reason: str | None = Field(default=None, description="Why it was not tried.")


class TuningReport(BaseModel):
    judge: str = Field(description="The judge that was tuned.")
    dimensions: list[TunedDimension]
    saved: str | None = Field(description="The new judge's name; null if nothing got better.")
    fingerprint: str | None = Field(description="The new judge's.")
    risk: Risk | None = None
