import pytest

from auditor import DIMENSIONS, Auditor, ProbeVerdict, Verdicts
from auditor.domain.norms import NormVerdict
from auditor.domain.plan import FACETS
from auditor.domain.scores import ElementVerdict, collect, scored, unscored
from auditor.domain.triage import triage

GOOD = scored(1, target="a board", evidence="a board", times=[0], sources=["test"])


def verdict_with(*probes):
    scores = {name: GOOD for name in DIMENSIONS if name not in (*FACETS, "culture_score")}
    asked = [ProbeVerdict(**dict(score), dimension="context", question="?") for score in probes]
    return triage(collect(scores, asked, ()))


def test_a_failed_probe_is_never_a_clean_result():
    assert verdict_with(GOOD, GOOD).action == "nothing_found"
    verdict = verdict_with(GOOD, unscored("failed", "no reply"))
    assert (verdict.action, verdict.text) == (
        "needs_a_person",
        "Judging failed for part of context.",
    )


@pytest.mark.parametrize(
    ("said", "action"),
    [
        ({"verdict": "adhered", "nonverbal": [{"what": "A bow", "time": 1}]}, "nothing_found"),
        ({"verdict": "not_observable"}, "needs_a_person"),
        ({"status": "failed"}, "needs_a_person"),
    ],
)
def test_a_clip_judged_on_norms_alone_is_clean_only_if_one_was_seen_kept(said, action):
    norm = next(iter(Auditor().prompts.get("jp-ojigi").norms))
    scores = dict.fromkeys(DIMENSIONS, unscored("not_applicable", "it has no prompt"))
    verdicts = Verdicts(scores=scores, norms=[NormVerdict(norm=norm, reason="As seen.", **said)])
    assert triage(verdicts).action == action


BAD = GOOD.model_copy(update={"value": 0.0})


def with_forbidden(score):
    scores = {name: GOOD for name in DIMENSIONS if name not in (*FACETS, "culture_score")}
    cue = ProbeVerdict(**dict(GOOD) | {"value": 0.6}, dimension="context", question="?")
    absence = ProbeVerdict(**dict(score), dimension="context", question="?", forbids="beer")
    return collect(scores, [cue, cue, cue, absence], ())


def test_leaving_a_forbidden_thing_out_earns_nothing_and_showing_it_fails_the_clip():
    assert with_forbidden(GOOD).scores["context"].value == 0.6
    assert triage(with_forbidden(GOOD)).action == "nothing_found"
    verdict = triage(with_forbidden(BAD))
    assert (verdict.action, verdict.text) == ("fix", "Shows beer, which is ruled out.")
    assert triage(with_forbidden(unscored("not_assessed", "too dark"))).action == "needs_a_person"


@pytest.mark.parametrize(
    ("score", "action"),
    [
        (GOOD, "nothing_found"),
        (BAD, "fix"),
        (unscored("not_assessed", "too small"), "needs_a_person"),
        (unscored("failed", "no reply"), "needs_a_person"),
    ],
)
def test_a_second_element_counts_by_name(score, action):
    elements = [ElementVerdict(**dict(s), name=n) for n, s in (("sebae", GOOD), ("hanbok", score))]
    verdicts = with_forbidden(GOOD).model_copy(update={"elements": elements})
    assert triage(verdicts).action == action
    assert ("hanbok" in triage(verdicts).text) == (score is not GOOD)
    assert verdicts.complete == (score.status != "failed")


def verdict_of(defect=None, **given):
    scores = dict.fromkeys(DIMENSIONS, unscored("not_applicable", "it has no prompt"))
    return triage(Verdicts(scores=scores | given, defect=defect))


@pytest.mark.parametrize(
    ("value", "action"),
    [(0.25, "fix"), (0.4, "needs_a_person"), (0.6, "needs_a_person"), (0.75, "nothing_found")],
)
def test_an_element_must_be_seen_to_be_right(value, action):
    assert verdict_of(element=GOOD.model_copy(update={"value": value})).action == action


def test_a_clip_without_a_prompt_is_not_cleared_over_writing_that_could_not_be_read():
    unread = unscored("not_assessed", "the writing on screen could not be read")
    assert verdict_of(consistency=GOOD).action == "nothing_found"
    verdict = verdict_of(consistency=GOOD, text=unread)
    assert verdict.action == "needs_a_person" and unread.reason in verdict.text


def test_blank_or_frozen_footage_is_never_cleared():
    verdict = verdict_of("The picture is blank.", consistency=GOOD)
    assert (verdict.action, verdict.text) == ("needs_a_person", "The picture is blank.")


def test_the_setting_alone_does_not_clear_a_scene_whose_people_were_not_assessed():
    unknown = unscored("not_assessed", "it needs a cue")
    assert verdict_of(context=GOOD, identity=unknown).action == "needs_a_person"
    assert verdict_of(context=GOOD, identity=unknown, culture_score=GOOD).action == "nothing_found"


def test_a_probe_that_was_left_open_or_a_doubtful_forbidden_thing_is_told_of():
    assert "part of context" in verdict_with(GOOD, unscored("not_assessed", "too dark")).text
    assert "beer" in triage(with_forbidden(GOOD.model_copy(update={"value": 0.4}))).text
