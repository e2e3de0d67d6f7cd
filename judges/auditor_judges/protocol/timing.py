"""Holds action and behavior to time: a frozen clip shows neither, and steps have an order."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import median

from auditor.domain.scores import Finding
from auditor.media import DecodedClip
from auditor_judges.instruments.motion import FROZEN, is_frozen
from auditor_judges.protocol.criteria import Criterion
from auditor_judges.protocol.roles import Assessment

# The right pose, frozen or out of turn, is worth this share of what it would have scored.
_PENALTY = 0.4


def hold_to_time(
    criteria: Sequence[Criterion], assessments: Mapping[str, Assessment], clip: DecodedClip
) -> dict[str, Assessment]:
    held = dict(assessments)
    moving = [
        criterion
        for criterion in criteria
        if criterion.dimension in ("action", "behavior") and held[criterion.key].score.value
    ]
    if moving and is_frozen(clip):
        for criterion in moving:
            held[criterion.key] = _marked_down(held[criterion.key], criterion, FROZEN)
        return held
    steps = [c for c in moving if c.probe and c.probe.step and not held[c.key].score.is_fault]
    seen = [(c, median(times)) for c in steps if (times := held[c.key].score.times)]
    for (first, first_at), (second, second_at) in pairwise(seen):
        # Two elements' steps have no order between them.
        owners = {c.probe.element for c in (first, second) if c.probe}
        if second_at < first_at and len(owners) == 1:
            fault = (
                f"Out of order: “{second.target}” ({second_at:.1f} s) comes before "
                f"“{first.target}” ({first_at:.1f} s)."
            )
            held[second.key] = _marked_down(held[second.key], second, fault)
    return held


def _marked_down(assessment: Assessment, criterion: Criterion, fault: str) -> Assessment:
    score = assessment.score
    changes = {
        "value": round((score.value or 0) * _PENALTY, 2),
        "evidence": f"{score.evidence} {fault}",
        "sources": (*score.sources, "timing"),
    }
    finding = Finding(dimension=criterion.dimension, text=fault)
    return Assessment(score.model_copy(update=changes), (*assessment.findings, finding))
