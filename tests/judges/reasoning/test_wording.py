from dataclasses import replace
from pathlib import Path

import pytest

from auditor.domain.plan import FACETS
from auditor.domain.rubrics import RUBRICS
from auditor.domain.scores import DIMENSIONS, unscored
from auditor_judges.protocol.roles import Assessment
from auditor_judges.reasoning import wording
from auditor_judges.reasoning.examiner import ReasoningExaminer
from tests.support.model_services import ScriptedModel
from tests.support.snapshots import assert_snapshot

SNAPSHOTS = Path(__file__).with_name("snapshots")


class NoText:
    dimension = "text"

    def assess(self, clip, targets, target):
        return Assessment(unscored("not_applicable", "no text was found"))


def test_the_protocols_prompts(judge):
    model = ScriptedModel(score=lambda reply: reply | {"element": {"score": 7}})
    judge(model, instruments=[NoText()])
    for name, (question, _) in zip(("gather", "score", "again"), model.asked, strict=True):
        assert_snapshot(question, SNAPSHOTS / f"{name}.txt")
        assert "veo" not in question.text


def test_the_direct_prompt(judge):
    model = ScriptedModel(hears=False)
    judge(model, protocol="direct", expect_text=("Keep it tea.",))
    assert_snapshot(model.asked[0][0], SNAPSHOTS / "direct.txt")


def test_every_dimension_that_is_not_a_mean_has_a_rubric():
    assert set(RUBRICS) == set(DIMENSIONS) - {*FACETS, "culture_score", "facet_mean"}


@pytest.mark.parametrize("name", [name for name in vars(wording) if name.isupper()])
def test_any_change_of_wording_changes_the_fingerprint(monkeypatch, name):
    before = ReasoningExaminer().makeup()
    monkeypatch.setattr(wording, name, "Other words.")
    assert ReasoningExaminer().makeup() != before


def test_a_change_of_rubric_changes_the_fingerprint(monkeypatch):
    before = ReasoningExaminer().makeup()
    monkeypatch.setitem(RUBRICS, "text", replace(RUBRICS["text"], not_applicable=None))
    assert ReasoningExaminer().makeup() != before
