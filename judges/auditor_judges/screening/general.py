"""`subject`, `action` and `realism`, which leave culture aside."""

from collections.abc import Mapping

from auditor.domain.plan import Targets
from auditor.domain.scores import PASS_MARK, Dimension, Finding, scored
from auditor_judges.instruments.matcher import Concept
from auditor_judges.protocol.roles import Assessment
from auditor_judges.screening import concepts
from auditor_judges.screening.evidence import MATCHER, VLM, Evidence, short_of_fix, squash
from auditor_judges.screening.observing import SHOWS, worded

# Below a typical fit, the matcher's logit counts for this much beside the VLM's log odds.
_MATCHER_WEIGHT, _TYPICAL_FIT = 0.3, -4.0
_SUBJECT_LEEWAY = 2.0
# The leads over generic scenes at which the matcher needs no second opinion. Above them a greater
# lead says nothing of how people rate the clip, so the score is one value.
_PROMPT_LEAD, _SCENE_LEAD, _PLAINLY_SHOWN = 3.0, 0.0, 0.8
# A longer prompt is a script, of which a few frames show only a part.
_CAPTION_CHARACTERS = 200
# Ordinary photographs fit "a photograph" only about as well as the best of the other looks.
_REALISM_ALLOWANCE = 1.5


def scene(targets: Targets) -> str:
    """The whole prompt, unless it names an element, which has a score of its own, or is long."""
    # A matcher reads "no camels" as camels.
    if not (targets.element or targets.forbidden) and len(targets.prompt) <= _CAPTION_CHARACTERS:
        return targets.prompt.rstrip(". ")
    return " ".join(filter(None, [targets.subject, targets.action]))


def wanted(targets: Targets) -> list[Concept]:
    return [concepts.of_statement(scene(targets)), concepts.of_prompt(targets)]


def questions(evidence: Evidence, targets: Targets) -> list[str]:
    """None where the element is what matters, and the matcher plainly sees the scene around it."""
    whole, prompt = map(evidence.lead, wanted(targets))
    peopled = _peopled(targets)
    shown = prompt >= _PROMPT_LEAD or (peopled and whole >= _SCENE_LEAD)
    # Where nobody acts, the element alone makes the prompt fit, whatever is to happen around it.
    if targets.element and shown and (evidence.plainly_peopled if peopled else not targets.action):
        return []
    return [worded(SHOWS, targets.subject), worded(SHOWS, scene(targets))]


def score_scene(
    evidence: Evidence, targets: Targets, dimension: Dimension, target: str, element_seen: bool
) -> Assessment:
    """`subject` or `action`."""
    whole, prompt = wanted(targets)
    details = {"fit": evidence.fit(whole), "over_scenes": evidence.lead(prompt)}
    value = _PLAINLY_SHOWN
    # Without people, the subject is the planner's word for the element, such as "a city".
    settled = dimension == "subject" and element_seen and not _peopled(targets)
    asked = [] if settled else questions(evidence, targets)
    if asked:
        alone, odds = (evidence.odds[question] for question in asked)
        details |= {"odds": odds, "odds_of_subject": alone}
        if dimension == "subject" and odds < 0:
            # It may be there, doing something else. "A person" is in most clips, so gains little.
            odds += min(max(alone - odds, 0), _SUBJECT_LEEWAY) / 2
        value = squash(odds + _MATCHER_WEIGHT * min(0, details["fit"] - _TYPICAL_FIT))
        value = short_of_fix(value) if element_seen else value
    said = (
        "Could not make out the scene described.",
        "The scene is broadly of the kind described.",
    )
    sources = [VLM, MATCHER] if asked else [MATCHER]
    return _assessed(evidence, dimension, target, value, said, sources, details)


def score_realism(evidence: Evidence, target: str) -> Assessment:
    _, look_fit = evidence.ranked(concepts.ARTIFICIAL)[0]
    lead = evidence.fit(concepts.PHOTOGRAPH) - look_fit
    said = (
        "Its frames have an artificial look.",
        "Its frames could pass for camera footage. Physics and anatomy are not checked.",
    )
    value = squash(lead + _REALISM_ALLOWANCE)
    details = {"photograph": evidence.fit(concepts.PHOTOGRAPH), "artificial": look_fit}
    return _assessed(evidence, "realism", target, value, said, [MATCHER], details)


def _peopled(targets: Targets) -> bool:
    return any(probe.dimension != "context" for probe in targets.probes)


def _assessed(
    evidence: Evidence,
    dimension: Dimension,
    target: str,
    value: float,
    said: tuple[str, str],
    sources: list[str],
    details: Mapping[str, float],
) -> Assessment:
    """`said` holds the sentence for a fault, then that for a pass."""
    text = said[round(value, 2) >= PASS_MARK]
    score = scored(
        value, target=target, evidence=text, times=evidence.times, sources=sources, details=details
    )
    finding = Finding(dimension=dimension, text=text, times=score.times)
    return Assessment(score, (finding,) if score.is_fault else ())
