"""What a comparison is asked, and what it answers."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from auditor.domain.markets import parse_market
from auditor.domain.scores import DIMENSIONS, Dimension
from auditor.domain.stats.intervals import Estimate
from auditor.errors import InputError

#: The `market` of a figure that pools every market.
ALL = "all"

GateVerdict = Literal["pass", "regression", "inconclusive"]
Kind = Literal["score", "unscored", "refusals", "failures", "missing", "floor", "collapse"]
Outcome = Literal["regression", "no_regression", "under_min_effect", "untested"]


class Strictness(BaseModel):
    """The options that a query string can carry as they are."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    detect: float = Field(
        default=0.2, gt=0, le=1, description="A pass needs 80% power for a drop of this size."
    )
    pooled: bool = Field(
        default=False, description="Ask for that power over all markets together, not in each."
    )
    min_effect: float = Field(
        default=0.0, ge=0, le=1, description="A smaller drop in a score is no regression."
    )
    partial: bool = Field(
        default=False, description="The run is meant to cover only part of the baseline."
    )
    generator: str | None = Field(default=None, description="Compare only this one of the run's.")
    baseline_generator: str | None = Field(
        default=None, description="Compare with only this one of the baseline's."
    )


class CompareOptions(Strictness):
    """How strict a comparison is."""

    floors: dict[str, Annotated[float, Field(ge=0, le=1)]] = Field(
        default_factory=dict,
        description="The lowest mean allowed, by MARKET or MARKET:DIMENSION. `all` is a market.",
        examples=[{"JP": 0.6, "IN:text": 0.5}],
    )

    @field_validator("floors")
    @classmethod
    def _by_code(cls, floors: dict[str, float]) -> dict[str, float]:
        by_code: dict[str, float] = {}
        for place, floor in floors.items():
            market, _, dimension = (part.strip() for part in place.partition(":"))
            if dimension and dimension.lower() not in DIMENSIONS:
                raise ValueError(f"{dimension!r} is not one of {', '.join(DIMENSIONS)}")
            try:
                code = ALL if market.lower() == ALL else parse_market(market)
            except InputError as error:
                raise ValueError(str(error).removesuffix(".")) from None
            key = f"{code}:{dimension.lower()}" if dimension else code
            if by_code.setdefault(key, floor) != floor:
                raise ValueError(f"{key} has two floors")
        return by_code


def parse_floors(texts: list[str]) -> dict[str, float]:
    """`CompareOptions.floors` from the likes of `JP=0.6`, as commands and queries give them."""
    floors: dict[str, float] = {}
    for text in texts:
        place, _, number = text.partition("=")
        try:
            floor = float(number)
        except ValueError:
            raise InputError(
                f"{text!r} is not a floor. Write MARKET=SCORE or MARKET:DIMENSION=SCORE, "
                "such as JP=0.6."
            ) from None
        if place in floors and floors[place] != floor:
            raise InputError(f"{place!r} has two floors. Give one.")
        floors[place] = floor
    return floors


class Cell(BaseModel):
    """One thing compared, in one market or in all. A negative `delta` is always for the worse."""

    generator: str | None = Field(description="The run's.")
    variant: str | None = Field(default=None, description="None for all of the variants together.")
    market: str = Field(description="An ISO 3166 code, or `all`.")
    dimension: str = Field(description="A score, or else `refusals`, `failures` or `missing`.")
    kind: Kind = Field(
        description="`score` and `floor` measure a mean score, and `collapse` one in which a lost "
        "clip counts as 0. The others measure the share of clips that were not lost in that way."
    )
    outcome: Outcome
    n: int = Field(description="Pairs: the prompts that have a value on both sides.")
    baseline: Estimate
    run: Estimate
    delta: float | None = Field(description="The run minus the baseline, or minus the floor.")
    low: float | None = Field(description="The 95% interval of `delta`, for this cell alone.")
    high: float | None
    p: float | None = Field(description="One-sided. Significant at `level`, but for a collapse.")
    floor: float | None = None
    text: str = Field(description="The same in a sentence.")


class Doubt(BaseModel):
    """A market that cannot pass: it may have collapsed, or too little of it was compared."""

    generator: str | None
    variant: str | None
    market: str
    text: str


class Power(BaseModel):
    """Whether a drop of `detect` would have been caught."""

    generator: str | None
    market: str
    dimension: Dimension
    n: int = Field(description="Pairs.")
    sd: float = Field(description="Of the paired differences, as assumed.")
    power: float
    enough: bool
    detectable: float | None = Field(description="The smallest drop with 80% power, if any has.")
    prompts: int = Field(description="How many both runs have here.")
    prompts_needed: int | None = Field(description="In all, for 80% power. None if none would do.")


class WorseClip(BaseModel):
    """A clip that scored lower than its counterpart in the baseline."""

    clip: str
    baseline_clip: str
    prompt_id: str
    market: str | None
    generator: str | None
    variant: str
    dimension: Dimension = Field(description="The one that regressed, or else fell furthest.")
    baseline: float
    run: float | None = Field(description="None if the clip or this score was lost.")
    delta: float | None
    lost: Kind | None = Field(default=None, description="How it was lost.")


class ComparedRun(BaseModel):
    id: str
    name: str | None
    judge: str
    fingerprint: str | None
    models: list[str] = Field(default=[], description="Those that answered for a hosted judge.")

    @property
    def label(self) -> str:
        return self.name or self.id


class Matchup(BaseModel):
    """A generator of the run, and the one in the baseline that it was set against."""

    generator: str | None
    baseline_generator: str | None
    prompts: int = Field(description="Prompts that both have.")
    clips: int = Field(description="Pairs of clips.")


class Comparison(BaseModel):
    """A run against its baseline."""

    schema_version: Literal[1] = 1
    verdict: GateVerdict
    summary: str = Field(description="Why, in a sentence or two.")
    run: ComparedRun
    baseline: ComparedRun
    options: CompareOptions
    matchups: list[Matchup]
    level: float = Field(description="Each test's share of the family's 5% error.")
    regressions: list[Cell] = Field(description="The worst first.")
    doubts: list[Doubt] = Field(default=[], description="Any of these rules out a pass.")
    untested: list[Cell] = Field(description="Cells with too few pairs.")
    cells: list[Cell] = Field(
        description="All that were tested. Counts of lost clips and scores appear if not zero."
    )
    power: list[Power] = Field(description="What a pass rests on.")
    prompts_needed: int | None = Field(
        description="When power is short: the most that any market needs, or all if `pooled`."
    )
    worse_clips: list[WorseClip] = Field(description="Those behind a regression first; up to 100.")
    worse_total: int = Field(description="How many clips got worse.")
    notes: list[str]
