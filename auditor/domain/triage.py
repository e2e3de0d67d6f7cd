"""From a clip's scores to what the reader should do about it."""

from typing import Literal

from pydantic import BaseModel, Field

from auditor.domain.dimensions import in_groups
from auditor.domain.scores import UNKNOWN_TO_JUDGE, Score, Verdicts

Action = Literal["fix", "needs_a_person", "nothing_found"]

#: The second point of a five-point rubric: mostly wrong.
CLEAR_FAULT = 0.25

# Realism and quality are reported, but a drawn or soft clip can be faithful.
_DECIDING = in_groups("facet", "cultural", "prompt")


class Triage(BaseModel):
    """The verdict on a clip."""

    action: Action
    text: str = Field(description="Why, in a sentence or two.")


def triage(verdicts: Verdicts) -> Triage:
    if given := verdicts.imported_verdict:
        return Triage(action=given[0], text=given[1])
    # A new dimension must not change the verdict that is stored beside an older clip's scores.
    scores = {
        name: score
        for name in _DECIDING
        if (score := verdicts.scores[name]).reason != UNKNOWN_TO_JUDGE.reason
    }
    values = {name: score.value for name, score in scores.items() if score.value is not None}
    findings = [finding for finding in verdicts.findings if finding.dimension in _DECIDING]
    faults = [name for name, score in scores.items() if score.is_fault]
    if plain := _plainly_wrong(verdicts):
        return Triage(action="fix", text=plain)
    if faults:
        # A wrong element is the news; it drags the probes down with it.
        worst = min(
            faults, key=lambda name: (values[name] > CLEAR_FAULT, name != "element", values[name])
        )
        text = next(
            (finding.text for finding in findings if finding.dimension == worst),
            f"The clip scores {values[worst]:.2f} on {worst}.",
        )
        return Triage(action="fix" if values[worst] <= CLEAR_FAULT else "needs_a_person", text=text)
    if findings:
        return Triage(action="needs_a_person", text=findings[0].text)
    failed: list[str] = [name for name, score in scores.items() if score.status == "failed"]
    # A facet is scored from the probes that are left, however many of them failed.
    gaps = (probe.dimension for probe in verdicts.probes if probe.status == "failed")
    failed += [f"part of {facet}" for facet in dict.fromkeys(gaps) if facet not in failed]
    others = verdicts.elements[1:]
    failed += [element.name for element in others if element.status == "failed"]
    if any(norm.status == "failed" for norm in verdicts.norms):
        failed.append("a norm")
    if failed:
        return Triage(action="needs_a_person", text=f"Judging failed for {', '.join(failed)}.")
    unknown = [name for name, score in scores.items() if score.status == "not_assessed"]
    if not values and not unknown and verdicts.norms:
        return _by_norms(verdicts)
    if "element" in unknown or not values:
        what = ", ".join(unknown) or "anything in it"
        return Triage(action="needs_a_person", text=f"The judge could not assess {what}.")
    unseen = [element.name for element in others if element.status == "not_assessed"]
    unseen += [
        f"whether it is free of {probe.forbids}"
        for probe in verdicts.probes
        if probe.forbids and probe.status == "not_assessed"
    ]
    if unseen:
        what = ", ".join(unseen)
        return Triage(action="needs_a_person", text=f"The judge could not assess {what}.")
    rest = f" Not assessed: {', '.join(unknown)}." if unknown else ""
    return Triage(action="nothing_found", text=f"No fault found in {', '.join(values)}.{rest}")


def _plainly_wrong(verdicts: Verdicts) -> str | None:
    """A forbidden thing or a further element, which no mean over other things may hide."""
    told: list[tuple[Score, str]] = [
        *((p, f"Shows {p.forbids}, which is ruled out.") for p in verdicts.probes if p.forbids),
        (verdicts.scores["element"], ""),
        *((e, f"Does not show {e.name} as it should be.") for e in verdicts.elements[1:]),
    ]
    # The main element has no text here: its own finding says more.
    wrong = (text for score, text in told if score.value is not None and score.value <= CLEAR_FAULT)
    return next(wrong, None)


def _by_norms(verdicts: Verdicts) -> Triage:
    """For a clip of which only norms were asked, and none was found broken."""
    kept, asked = sum(norm.verdict == "adhered" for norm in verdicts.norms), len(verdicts.norms)
    if not kept:
        return Triage(action="needs_a_person", text="The judge saw no norm either kept or broken.")
    rest = " It could not tell for the rest." * (kept < asked)
    return Triage(action="nothing_found", text=f"The judge saw {kept} of {asked} norms kept.{rest}")
