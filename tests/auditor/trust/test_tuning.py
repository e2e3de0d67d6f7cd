"""A team's ratings teach a judge, which is saved only if it then agrees with them better."""

import json

import numpy as np
import pytest
from typer.testing import CliRunner

from auditor import Auditor, AuditRequest, ConflictError, InputError
from auditor.domain.tuning import fold
from auditor.trust.tuning.fitting import Example, fit_head
from auditor_api.cli import app
from tests.support.clips import moving_square
from tests.support.seeding import Seeded, store_run


def rated(auditor, name, telling):
    """The judge's `element` is noise. Its `realism` follows the ratings if it is `telling`."""
    random, clips, rows = np.random.default_rng(0), [], ["clip,rater,dimension,rating"]
    for number, (merit, noise, other) in enumerate(random.random((120, 3))):
        scores = {"element": 0.4 + 0.2 * noise, "realism": merit if telling else other}
        clips.append(Seeded(f"p{number // 2}", scores=scores, name=f"{name}{number}.mp4"))
        rows.append(f"{name}{number}.mp4,someone,element,{1 + round(4 * merit)}")
    run = store_run(auditor, name, clips, makeup={"value": 0.8})
    (file := auditor.settings.home / f"{name}.csv").write_text("\n".join(rows))
    auditor.ratings.import_file(file, run=run)


def test_a_better_judge_is_saved_and_scores_under_its_own_fingerprint(tmp_path):
    with Auditor() as auditor:
        rated(auditor, "telling", True)
    said = CliRunner().invoke(app, ["judges", "tune", "telling", "--name", "ours", "--json"])
    report = json.loads(said.stdout)
    [element] = report["dimensions"]
    assert element["untuned"]["value"] < 0.2 < 0.7 < element["tuned"]["value"]
    assert (report["saved"], report["risk"]["wrong_cleared"]) == ("ours", 0.05)

    moving_square(video := tmp_path / "clip.mp4")
    with Auditor() as auditor:
        audit = auditor.audit(
            AuditRequest(prompt=auditor.prompts.get("jp-shogi").prompt, judge="ours"), video
        )
        with pytest.raises(ConflictError, match="already named"):
            auditor.tune_judge("telling", "ours")
        assert auditor.runs.get("telling").judge.fingerprint != report["fingerprint"]
    assert audit.judge.fingerprint == report["fingerprint"]
    assert any("5% of wrong ones" in note for note in audit.notes)
    score = audit.clips[0].scores["element"]
    assert score.value > 0.8 and "ratings move the score from 0.80" in score.evidence


def test_nothing_is_saved_where_the_ratings_teach_nothing():
    with Auditor() as auditor:
        rated(auditor, "noise", False)
        assert auditor.tune_judge("noise", "ours").saved is None
        assert "ours" not in [judge.name for judge in auditor.judges().items]
        for name, maps, cause in [
            ("../ours", [], "small letters"),
            ("ours", ["taste=element"], "Nobody rated 'taste'"),
            ("ours", ["element=culture_score"], "not one of"),
        ]:
            with pytest.raises(InputError, match=cause):
                auditor.tune_judge("noise", name, maps=maps)


def examples(picked=False):
    merits = np.random.default_rng(0).random((120, 2))
    return [Example(f"p{n}", {"a": m}, s, m, picked) for n, (m, s) in enumerate(merits)]


def test_no_prompt_is_scored_by_a_line_that_saw_its_rating():
    first, *rest = examples()
    heads = (fit_head("e", ["action"], [first._replace(rating=r), *rest]).head for r in (0, 1))
    same = [one == other for one, other in zip(*(head.lines for head in heads), strict=True)]
    assert [n for n, equal in enumerate(same) if equal] == [fold(first.unit)]


def test_clips_that_were_picked_for_their_scores_set_no_risk():
    assert fit_head("e", ["element"], examples()).risk
    assert fit_head("e", ["element"], examples(picked=True)).risk is None
    assert "needs 40" in fit_head("e", ["element"], examples()[:39]).result.reason
