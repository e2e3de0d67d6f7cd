"""Norms, for a small model: a verdict only where the matcher and the VLM clearly agree.

Asked whether a norm is broken, the VLM says yes. So keeping and breaking are put to it as two plain
statements, whose shared bias cancels, and only once the matcher has found the norm's setting.
"""

from collections.abc import Mapping, Sequence

from auditor.domain.norms import Conduct, Norm, NormVerdict, Seen, Spoken
from auditor.plugins.asking.replies import plain
from auditor_judges.instruments.matcher import Concept
from auditor_judges.protocol.roles import NormInquiry
from auditor_judges.protocol.transcript import Transcript
from auditor_judges.screening import concepts
from auditor_judges.screening.evidence import MATCHER, VLM, Evidence
from auditor_judges.screening.observing import ANYONE, IS_TRUE, worded

SAID = 'Transcript: "{}"\n'
KEEPS = 'Do the people follow the rule "{}"? Answer yes or no.'
BREAKS = 'Does someone break the rule "{}"? Answer yes or no.'

# All of these are in logits. A setting, and then a statement, must lead the generic scenes.
_IN_SETTING = 1.0
_IN_VIEW = 2.0
# How far one statement must lead the other for the matcher, for the VLM, and for both together.
_MATCHER_LEAD = 2.0
_VLM_LEAD = 0.5
_CLEAR = 4.0
_TRANSCRIPT_CHARACTERS = 1500


def wanted(norms: Sequence[Norm]) -> list[Concept]:
    """All that `questions` and `rule` need of the matcher."""
    own = (concept for norm in norms if _is_described(norm) for concept in _concepts(norm))
    return [*own, *concepts.scenes().values(), *concepts.PEOPLE, *concepts.NOBODY]


def questions(inquiry: NormInquiry, evidence: Evidence | None) -> list[str]:
    """`evidence` is None where there is no clip, and need not hold the VLM's part."""
    if inquiry.forced:
        return [q for norm in inquiry.norms for q in _forced_questions(norm, inquiry.transcript)]
    asked = [
        worded(IS_TRUE, statement)
        for norm in inquiry.norms
        if evidence and _is_described(norm) and _setting_lead(norm, evidence) >= _IN_SETTING
        for statement in _statements(norm)
    ]
    return [ANYONE, *asked] if asked else []


def rule(norm: Norm, evidence: Evidence | None, transcript: Transcript) -> NormVerdict:
    if evidence is None:
        reason = "a screening judge cannot rule on a transcript alone"
        return NormVerdict(norm=norm, status="not_assessed", reason=reason)
    if not _is_described(norm):
        reason = (
            "a screening judge must be told what keeping and breaking it look like: "
            "give 'NORM | adherence | violation', or use a stronger judge"
        )
        return NormVerdict(norm=norm, status="not_assessed", reason=reason)
    if _setting_lead(norm, evidence) < _IN_SETTING:
        return _unobserved(norm, "The clip does not clearly show its setting.", [MATCHER])
    if not evidence.anyone:
        return _unobserved(norm, "Nobody was seen in the scene.", [MATCHER, VLM])

    verbal = tuple(
        Spoken(quote=line.text, what=f"Holds the set phrase “{phrase}”.", time=line.time)
        for phrase in norm.phrases
        if (line := transcript.find(phrase))
    )
    verdict, seen = _look(norm, evidence)
    if verbal:
        # A transcript's exact words are surer than either model's impression.
        reason = "A phrase that keeps it is spoken."
        verdict, seen = "adhered", seen if verdict == "adhered" else ()
    elif verdict == "not_observable":
        reason = "Its setting is shown, but neither keeping nor breaking it is clear."
    else:
        reason = f"It looks as if {norm.adherence if verdict == 'adhered' else norm.violation}."
    return NormVerdict(
        norm=norm,
        verdict=verdict,
        reason=reason,
        in_setting=True,
        verbal=verbal,
        nonverbal=seen,
        sources=(MATCHER, VLM, *(transcript.sources if verbal else ())),
    )


def rule_forced(
    norm: Norm, odds: Mapping[str, float], times: Sequence[float], transcript: Transcript
) -> NormVerdict:
    """The likelier of the two, however weak its lead. The evidence is what the VLM was given."""
    kept, broken = (odds[question] for question in _forced_questions(norm, transcript))
    said = f"The VLM's odds are {kept:+.1f} that it is kept, and {broken:+.1f} that it is broken."
    return NormVerdict(
        norm=norm,
        verdict="adhered" if kept >= broken else "violated",
        reason=said,
        verbal=tuple(
            Spoken(quote=line.text, what="The VLM read the transcript from here.", time=line.time)
            for line in transcript.lines[:1]
        ),
        nonverbal=tuple(Seen(what="The VLM saw this frame.", time=round(t, 2)) for t in times),
        sources=(VLM, *transcript.sources),
    )


def _look(norm: Norm, evidence: Evidence) -> tuple[Conduct, tuple[Seen, ...]]:
    kept, broken = _statements(norm)
    sides: dict[Conduct, tuple[str, str]] = {"adhered": (kept, broken), "violated": (broken, kept)}
    for verdict, (own, other) in sides.items():
        fit, other_fit = (evidence.fit(concepts.of_statement(text)) for text in (own, other))
        odds, other_odds = (evidence.odds[worded(IS_TRUE, t)] for t in (own, other))
        lead, odds_lead = fit - other_fit, odds - other_odds
        agreed = lead >= _MATCHER_LEAD and odds_lead >= _VLM_LEAD and lead + odds_lead >= _CLEAR
        if agreed and odds > 0 and evidence.lead(concepts.of_statement(own)) >= _IN_VIEW:
            what = f"“{own}” fits this frame better than “{other}”."
            best = int(evidence.fits[concepts.of_statement(own)][:, 0].argmax())
            return verdict, (Seen(what=what, time=round(evidence.times[best], 2)),)
    return "not_observable", ()


def _unobserved(norm: Norm, reason: str, sources: Sequence[str]) -> NormVerdict:
    return NormVerdict(
        norm=norm, verdict="not_observable", reason=reason, in_setting=False, sources=tuple(sources)
    )


def _is_described(norm: Norm) -> bool:
    return bool(norm.adherence and norm.violation)


def _statements(norm: Norm) -> tuple[str, str]:
    assert norm.adherence and norm.violation
    return norm.adherence.rstrip(". "), norm.violation.rstrip(". ")


def _concepts(norm: Norm) -> list[Concept]:
    setting = [concepts.of_thing(norm.setting)] if norm.setting else []
    return [*setting, *map(concepts.of_statement, _statements(norm))]


def _setting_lead(norm: Norm, evidence: Evidence) -> float:
    """Where a norm names no setting, the better of its two statements stands in."""
    own = _concepts(norm)
    return max(map(evidence.lead, own[:1] if norm.setting else own))


def _forced_questions(norm: Norm, transcript: Transcript) -> list[str]:
    said = SAID.format(plain(transcript.text, _TRANSCRIPT_CHARACTERS)) if transcript.lines else ""
    return [said + worded(form, norm.text) for form in (KEEPS, BREAKS)]
