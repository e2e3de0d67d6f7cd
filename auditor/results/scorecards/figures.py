"""The single figures of which scorecards are made. Every `n` counts prompts."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from auditor.domain.scores import Dimension
from auditor.domain.stats.intervals import Estimate
from auditor.trust.standing import Reliability
from auditor.trust.validation.records import TrustLevel

#: The first four say what became of the clip, and the next three of this one score.
#: `unpaired` is a scored clip that has nothing to be compared with.
LeftOut = Literal[
    "refused", "clip_failed", "pending", "cancelled",
    "not_applicable", "not_assessed", "failed",
    "unpaired",
]  # fmt: skip


class Figure(Estimate):
    """A mean over `n` prompts, with its 95% interval."""

    # The judge's standing is written in afterwards, into a copy that the caller has to itself.
    model_config = ConfigDict(frozen=False)

    left_out: dict[LeftOut, int] = Field(
        default_factory=dict, description="The clips that it leaves out, counted by cause."
    )


class ScoreFigure(Figure):
    """A figure made of the judge's scores."""

    trust: TrustLevel | None = Field(
        default=None,
        description="How well ratings bear the judge out. Over several markets it is weak if any "
        "is, and validated only if all are. Null without a value.",
    )


class NormFigure(Figure):
    """A figure made of the judge's norm verdicts."""

    standing: Reliability = Field(default="unexamined", description="By the judge's norm exam.")


class Cell(ScoreFigure):
    """One generator's score on one dimension."""

    generator: str | None = Field(description="Null for clips of unknown origin.")
    market: str | None = Field(description="Null for all prompts together.")
    dimension: Dimension
    run: str | None = Field(default=None, description="The run that holds its clips, if one does.")
    main_run: str | None = Field(default=None, description="If several do, the one with most.")
    calibrated: Estimate | None = Field(
        default=None, description="The score on people's scale, where ratings are enough."
    )


class GroupCell(ScoreFigure):
    """One generator's score on one dimension, over an aspect, a category or a domain."""

    generator: str | None
    group: str
    dimension: Dimension


class Place(ScoreFigure):
    """What a generator delivers, on the prompts that it shares with another ranked one."""

    generator: str | None
    refused: int = Field(default=0, description="Refused clips, each of which counts as 0.")
    rank: int | None = Field(
        description="1, plus the generators that clearly beat it. Null for a lone generator."
    )
    worst_rank: int | None = Field(description="The lowest rank that the tests leave open.")
    tied_with: list[str | None] = Field(description="Those that it cannot be told from.")


class Lead(Estimate):
    """How far one generator is ahead of another, on the prompts and facets that the two share."""

    ahead: str | None
    behind: str | None
    p: float | None = Field(description="Two-sided, and of this pair alone.")
    tied: bool


class Unranked(BaseModel):
    generator: str | None
    reason: str


class Leaderboard(BaseModel):
    """Generators, best first."""

    dimension: Dimension
    prompts: int = Field(description="How many at least two of the ranked generators share.")
    places: list[Place]
    leaders: list[str | None] = Field(description="Those that none beats; several are a tie.")
    leads: list[Lead]
    unranked: list[Unranked]


class Dispersion(ScoreFigure):
    """A generator's best market minus its worst. Noise inflates the value, not the interval."""

    generator: str | None
    dimension: Dimension
    best: str | None = None
    worst: str | None = None
    by_chance: float | None = Field(default=None, description="What noise alone would give.")
    differ: bool | None = Field(default=None, description="Whether any two markets clearly differ.")
    markets: int
    too_few: list[str] = Field(description="Markets left out for having too few prompts.")


class Drop(ScoreFigure):
    """The mean of `subject` and `action`, minus a cultural score, on clips that have both."""

    generator: str | None
    aspect: str | None = Field(description="Null for all aspects together.")
    dimension: Dimension = Field(description="The cultural score.")
    semantic: float | None
    cultural: float | None
    relative: Estimate = Field(description="The drop as a share of the semantic score.")


class Reversal(BaseModel):
    """Two generators that quality and culture clearly order in opposite ways."""

    better_looking: str | None
    more_faithful: str | None


class QualityRanking(BaseModel):
    """Whether ranking by quality disagrees with ranking by culture."""

    verdict: Literal["disagrees", "agrees", "unclear"]
    text: str
    reversals: list[Reversal]
    leaderboard: Leaderboard = Field(description="The ranking by quality.")


class Rates(BaseModel):
    """How often a generator gave nothing to score."""

    generator: str | None
    market: str | None = Field(description="Null for all prompts together.")
    clips: int
    refused: int
    failed: int = Field(description="Clips that could not be made, read or judged.")
    refusal: Figure
    failure: Figure


class Effect(Cell):
    """The difference between two variants, paired by prompt and seed."""

    effect: Literal["geography_reliance", "enrichment_gain"] = Field(
        description="Base minus no_geo; enriched minus base."
    )


class ClipLink(BaseModel):
    id: str
    run: str


class Intrusion(BaseModel):
    """Something that was drawn where it does not belong."""

    text: str = Field(examples=["chess for shogi"])
    intruder: str
    element: str | None = Field(description="The element of the scene where it is commonest.")
    prompts: int
    clips: int
    rate: Estimate = Field(description="The share of the market's judged clips that show it.")
    generators: list[str | None]
    examples: list[ClipLink]


class WorstClip(ClipLink):
    """One clip, and so no estimate."""

    generator: str | None
    prompt_id: str
    prompt: str | None = Field(description="Null for imported scores that came without it.")
    dimension: Dimension
    score: float
    trust: TrustLevel = "unvalidated"
    finding: str | None


class Violations(NormFigure):
    """The share of a generator's clips that violate a norm, of those in which any was observed."""

    generator: str | None


class ViolatedNorm(NormFigure):
    """The share of clips that violate this norm, of those in which it was observed."""

    norm: str
    text: str | None
    clips: int = Field(description="How many violate it.")
    examples: list[ClipLink]
