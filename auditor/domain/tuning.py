"""What a team's ratings add to a judge: small linear heads over the readings that it stores."""

from collections.abc import Mapping

from pydantic import BaseModel, ConfigDict, Field

from auditor.base.digest import digest
from auditor.domain.plan import FACETS
from auditor.domain.scores import Dimension, Score, Verdicts, facet_mean
from auditor.domain.stats.conformal import Thresholds
from auditor.domain.triage import CLEAR_PASS, Risk

#: A head is fitted once for each fold of prompts, without that fold's ratings, and scores only that
#: fold. So a tuned judge never scores a prompt that it learnt from, and can be validated fairly.
FOLDS = 10


class Line(BaseModel):
    """What to add to a score. A reading that a clip lacks adds nothing."""

    model_config = ConfigDict(frozen=True)

    shift: float
    #: By reading: its usual value, and its weight.
    terms: dict[str, tuple[float, float]]

    def at(self, found: Mapping[str, float]) -> float:
        terms = self.terms.items()
        return self.shift + sum(w * (found.get(name, usual) - usual) for name, (usual, w) in terms)


class Head(BaseModel):
    model_config = ConfigDict(frozen=True)

    lines: tuple[Line, ...] = Field(min_length=FOLDS, max_length=FOLDS)
    thresholds: Thresholds | None = None


class Tuning(BaseModel):
    """The option `tuning` of a judge's profile."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    base: str = Field(description="The fingerprint of the judge whose readings it was fitted on.")
    heads: dict[Dimension, Head]
    risk: Risk | None = None

    def apply(self, verdicts: Verdicts, unit: str) -> Verdicts:
        """`unit` is the clip's prompt, or without one its hash."""
        scores, found = dict(verdicts.scores), readings(verdicts)
        for name, head in self.heads.items():
            if (before := scores[name].value) is not None:
                value = before + head.lines[fold(unit)].at(found)
                scores[name] = _moved(scores[name], value, head.thresholds)
        if self.heads.keys() & set(FACETS):
            mean = facet_mean({facet: scores[facet] for facet in FACETS})
            scores |= {"culture_score": mean, "facet_mean": mean}
        overruled = {name for name in self.heads if (scores[name].value or 0) >= CLEAR_PASS}
        findings = tuple(f for f in verdicts.findings if f.norm or f.dimension not in overruled)
        return verdicts.model_copy(update={"scores": scores, "findings": findings})


def fold(unit: str) -> int:
    return int(digest(unit), 16) % FOLDS


def readings(verdicts: Verdicts) -> dict[str, float]:
    """Every score and its details, but for the headline, which is settled after tuning."""
    return {
        f"{name}.{detail}": value
        for name, score in verdicts.scores.items()
        if score.value is not None and name != "culture_score"
        for detail, value in {**score.details, "value": score.value}.items()
    }


def _moved(score: Score, reading: float, thresholds: Thresholds | None) -> Score:
    value = round(thresholds.score(reading) if thresholds else min(1.0, max(0.0, reading)), 2)
    note = f" Your team's ratings move the score from {score.value:.2f} to {value:.2f}."
    changes = {"value": value, "evidence": f"{score.evidence}{note * (value != score.value)}"}
    return score.model_copy(update=changes | {"sources": (*score.sources, "tuning")})
