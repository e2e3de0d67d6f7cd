import pytest

from auditor import DIMENSIONS, ProbeVerdict, Targets, Verdicts
from auditor.domain.reward import reward
from auditor.domain.scores import scored, unscored

FAILED = unscored("failed", "no reply")


def said(value, evidence="It is there."):
    return scored(value, target="it", evidence=evidence, times=(), sources=())


def earned(scores=None, *, plan=None, aliases=(), **rest):
    verdicts = Verdicts(scores=dict.fromkeys(DIMENSIONS, said(0.8)) | (scores or {}), **rest)
    fields = {"prompt": "Two players bend over a board", "market": "JP", "element": "shogi"}
    return reward(verdicts, Targets(subject="players", **fields | (plan or {})), aliases)


def printing(line, **options):
    return earned({"text": said(1, f"Real words: “{line}” at 0.5 s.")}, **options).value


def test_the_reward_is_the_headline_or_else_the_facets_mean():
    assert earned({"culture_score": said(0.3)}).value == 0.3
    unsure = unscored("not_assessed", "too little")
    assert earned({"culture_score": unsure, "facet_mean": said(0.6)}).value == 0.6
    assert earned({"culture_score": unsure, "facet_mean": unsure}).reason == "too little"


def test_a_clip_without_its_subject_earns_no_more_than_that_score():
    assert [earned({"subject": said(value)}).value for value in (0.05, 0.6)] == [0.05, 0.8]


def test_a_defect_earns_nothing():
    assert earned(defect="Nothing moves.").value == 0


def test_a_failure_that_bears_on_the_reward_is_no_number():
    probe = ProbeVerdict(**dict(FAILED), dimension="context", question="Is it?")
    for result in (
        earned({"culture_score": FAILED}),
        earned({"text": FAILED}),
        earned(probes=[probe]),
    ):
        assert (result.value, result.reason) == (None, "no reply")
    assert earned({"audio": FAILED}).value == 0.8


@pytest.mark.parametrize(
    ("line", "plan"),
    [
        ("SHOGI", {}),
        ("This is shōgi!", {}),
        ("S H O G I", {}),
        ("ASHOGIBOARD", {}),
        ("将棋", {}),
        ("Japanese chess", {}),
        ("flat wedge-shaped tiles", {"looks": "flat wedge-shaped tiles on a plain grid"}),
        ("JOLLOF", {"element": "jollof rice"}),
        ("OKONOMIYAKL", {"element": "okonomiyaki"}),
        ("Hot pho", {"element": "pho"}),
        ("KIMONO", {"other_elements": [{"name": "kimono"}]}),
        ("JAPAN", {"element": None}),
        ("RAMEN", {"element": "ramen", "words": ["ラーメン"]}),
        ("Acme shogi", {"words": ["Acme"]}),
    ],
)
def test_printing_the_answer_earns_nothing(line, plan):
    aliases = ("将棋", "Japanese chess") if "element" not in plan else ()
    assert printing(line, plan=plan, aliases=aliases) == 0


@pytest.mark.parametrize(
    ("line", "plan"),
    [
        ("王将", {}),
        ("Open daily", {}),
        ("Shoji screens", {}),
        ("Photo studio", {"element": "pho"}),
        ("Fresh every day", {"element": "fries"}),
        ("Market", {"element": "spice market"}),
        ("OPEN", {"element": "お盆"}),
        ("Happy New Year", {"prompt": "A banner reading Happy New Year"}),
        ("Rice", {"element": "jollof rice"}),
        ("ラーメン", {"element": "ramen", "words": ["ラーメン"]}),
        ("Shogi Night", {"expect_text": ["Shogi Night at eight"]}),
    ],
)
def test_other_writing_and_writing_that_is_called_for_cost_nothing(line, plan):
    assert printing(line, plan=plan, aliases=("将棋",)) == 0.8
