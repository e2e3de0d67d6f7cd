"""The rules for norms, on evidence written down rather than gathered."""

from collections import defaultdict

import numpy as np
import pytest

from auditor.domain.norms import Norm
from auditor_judges.protocol.roles import NormInquiry
from auditor_judges.protocol.transcript import Line, Transcript
from auditor_judges.screening import norms
from auditor_judges.screening.evidence import Evidence
from auditor_judges.screening.observing import ANYONE, IS_TRUE

GRACE = Norm(
    id="jp-grace",
    setting="a family at the table",
    text="People give thanks before eating.",
    adherence="palms are pressed together",
    violation="someone grabs food",
    phrases=("いただきます",),
)
SILENCE = Transcript()


def evidence(setting=0, kept=-8, broken=-8, kept_odds=2, broken_odds=2, anyone=3):
    """Generic scenes fit at -8."""
    named = zip(norms.wanted([GRACE]), (setting, kept, [broken - 1, broken, broken]), strict=False)
    fits = defaultdict(lambda: np.full((3, 1), -8.0), {c: np.resize(f, (3, 1)) for c, f in named})
    odds = {
        ANYONE: anyone,
        IS_TRUE.format(GRACE.adherence): kept_odds,
        IS_TRUE.format(GRACE.violation): broken_odds,
    }
    return Evidence([0.0, 1.0, 2.0], fits, odds)


def asked(seen, transcript=SILENCE, forced=False):
    return norms.questions(NormInquiry("JP", [GRACE], None, transcript, None, forced), seen)


def test_a_verdict_needs_both_models_and_keeps_its_time():
    verdict = norms.rule(GRACE, evidence(broken=0, broken_odds=4), SILENCE)
    assert (verdict.verdict, verdict.times) == ("violated", (1.0,))
    assert verdict.reason == "It looks as if someone grabs food."
    assert norms.rule(GRACE, evidence(kept=0, kept_odds=4), SILENCE).verdict == "adhered"


@pytest.mark.parametrize(
    "seen",
    [
        evidence(broken_odds=9),
        evidence(broken=0),
        evidence(broken=0, kept=-1, broken_odds=9),
        evidence(broken=-8, kept=-20, broken_odds=9),
        evidence(broken=0, kept_odds=-5, broken_odds=-1),
        evidence(broken=0, broken_odds=9, anyone=-1),
        evidence(setting=-8, broken=0, broken_odds=9),
    ],
    ids=["only the VLM", "only the matcher", "close", "neither fits", "two noes", "empty", "away"],
)
def test_anything_less_is_not_observable(seen):
    assert norms.rule(GRACE, seen, SILENCE).verdict == "not_observable"


def test_the_vlm_is_asked_only_in_the_setting_and_never_told_the_norm():
    assert asked(evidence(setting=-8)) == []
    assert len(asked(evidence())) == 3
    assert "thanks" not in " ".join(asked(evidence()))


def test_a_set_phrase_is_verbal_evidence():
    verdict = norms.rule(GRACE, evidence(), Transcript((Line("はい、いただきます。", 0.4),)))
    assert (verdict.verdict, verdict.times, verdict.nonverbal) == ("adhered", (0.4,), ())
    assert verdict.verbal[0].quote == "はい、いただきます。"


def test_a_norm_that_is_not_described_is_not_assessed():
    verdict = norms.rule(Norm(id="own", text="Be on time."), evidence(), SILENCE)
    assert (verdict.status, verdict.verdict) == ("not_assessed", None)


def test_forced_it_takes_the_likelier_and_says_by_how_little():
    transcript = Transcript.given("Dig in!")
    kept, broken = asked(None, transcript, forced=True)
    assert "Dig in!" in kept
    verdict = norms.rule_forced(GRACE, {kept: 1.0, broken: 1.2}, [], transcript)
    assert verdict.verdict == "violated"
    assert "+1.0" in verdict.reason and "+1.2" in verdict.reason
