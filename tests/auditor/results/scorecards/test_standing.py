import json

import pytest

from auditor import ClipFilter, InputError
from auditor.domain.norms import NormVerdict
from auditor.results.exchange.records import ExportOptions
from auditor.results.scorecards import scorecard
from auditor.store.runs import Opening
from tests.support.rated import world
from tests.support.seeding import Seeded, store_run
from tests.support.standing import BROKEN, breaking, examined, rated_run


def levels(cells, dimension="element"):
    return {cell.market: cell.trust for cell in cells if cell.dimension == dimension}


def rude(auditor):
    return auditor.runs.clips("run", ClipFilter(prompt_id="rude")).items[0]


def test_every_score_says_its_trust_and_the_screening_note_goes_market_by_market(auditor):
    rows = rated_run(auditor)
    card = auditor.scorecards.scorecard(["run"])
    assert set(levels(card.overall + card.cells).values()) == {"unvalidated"}
    assert auditor.scorecards.market("JP").needs_a_person[0].cause == "screening"

    auditor.ratings.add(rows, run="run")
    card = auditor.scorecards.scorecard(["run"])
    assert levels(card.overall + card.cells) == {None: "weak", "JP": "validated", "ET": "weak"}
    assert levels(card.cells, "text") == {"JP": "unvalidated", "ET": None}
    assert card.leaderboard.places[0].trust == card.aspects[0].trust == "weak"
    assert "do not bear out" in card.summary[1]
    assert "not been validated against human ratings outside Japan" in card.notes[0]
    assert levels(auditor.scorecards.overview().cells)["JP"] == "validated"
    listed = auditor.scorecards.markets().items
    assert [(m.score.trust, m.judge.screening) for m in listed] == [
        ("weak", True),
        ("validated", False),
    ]
    japan = auditor.scorecards.market("JP")
    assert japan.score.trust == japan.worst_clips[0].trust == "validated"
    assert "screen" not in " ".join([*japan.summary, *japan.notes, str(japan.needs_a_person)])

    clip = auditor.runs.clip(rude(auditor).id)
    found = [clip.scores[name].trust for name in ("element", "text", "audio")]
    assert (found, clip.judge.screening) == (["validated", "unvalidated", None], False)
    assert rude(auditor).trust["element"] == "validated"


def test_an_audit_and_a_check_take_their_judges_trust_from_other_runs(auditor):
    rows = rated_run(auditor)
    clips = [breaking(Seeded("one", "JP", {"consistency": 0.9}))]
    audit = store_run(auditor, None, clips, kind="audit", screening=True)
    store_run(auditor, "check", clips, kind="check", screening=True)
    assert "screening judge" in auditor.report(audit).notes[0]
    auditor.ratings.add(rows, run="run")
    for report in (auditor.report(audit), auditor.checks.report("check")):
        assert report.clips[0].scores["consistency"].trust == "validated"
        risk, note = report.notes
        assert "has not been measured" in risk
        assert "norm verdicts are unexamined" in note


def test_random_ratings_calibrate_a_cell_and_say_what_a_width_would_take(auditor):
    auditor.ratings.add(rated_run(auditor), run="run", random=True)
    card = auditor.scorecards.scorecard(["run"], width=0.17)
    assert card.calibrated
    exact = auditor.validation.validate("run", width=0.17).calibrated
    assert sorted(map(repr, card.calibrated)) == sorted(map(repr, exact))
    whole = next(cell for cell in card.overall if cell.dimension == "element")
    assert (whole.calibrated.n, whole.calibrated.high < whole.high) == (60, True)
    assert "60 rated prompts" in card.summary[-1]
    narrow, wide = (auditor.scorecards.market("JP", width=w).calibrated[0] for w in (0.01, 0.9))
    assert (narrow.more_ratings, wide.more_ratings) == (None, 0)
    with pytest.raises(InputError, match="width"):
        auditor.scorecards.market("BR", width=0)

    world({"JP": 0.5}, 30, seed=5).store(auditor, "again", screening=True)
    both = auditor.scorecards.scorecard(["run", "again"])
    assert {one.market for one in both.calibrated} == {"ET"}
    assert "not calibrated" in both.notes[-1]


@pytest.mark.parametrize("status", ["unexamined", "unreliable", "reliable"])
def test_a_norm_verdict_carries_its_judges_standing_wherever_it_goes(auditor, tmp_path, status):
    rated_run(auditor)
    auditor.scorecards.market("JP")
    if status != "unexamined":
        examined(auditor, "run", status)
    clip, card = auditor.runs.clip(rude(auditor).id), auditor.scorecards.scorecard(["run"])
    japan = auditor.scorecards.market("JP")
    auditor.exchange.export("run", tmp_path / "p.jsonl", ExportOptions(format="probes"))
    row = json.loads((tmp_path / "p.jsonl").read_text(encoding="utf-8"))
    assert (row["norm"], row["fault"], row["times"]) == ("shoes", True, [0.4, 0.8])

    figures = [*clip.norms, *japan.violations, *japan.violated_norms, *card.markets[1].violations]
    assert {row["standing"], *(figure.standing for figure in figures)} == {status}
    assert {shown.norm_standing.status for shown in (clip, card, japan)} == {status}
    for text in (
        clip.findings[0].text,
        clip.verdict.text,
        rude(auditor).verdict.text,
        japan.needs_a_person[-1].text,
        card.notes[-1],
    ):
        assert (status in text.lower()) == (status != "reliable"), text


def test_a_norm_that_could_not_be_judged_is_left_out_as_failed(auditor):
    failed = NormVerdict(norm=BROKEN.norm, status="failed", reason="It timed out.")
    store_run(auditor, "run", [breaking(Seeded("a")), breaking(Seeded("b"), failed)])
    (rate,) = auditor.scorecards.market("JP").violations
    assert (rate.value, rate.left_out) == (1, {"failed": 1})


def test_figures_are_worked_out_again_only_when_a_run_changes(auditor, monkeypatch):
    clips = [Seeded("a", scores={"element": 1}), Seeded("b", status="cancelled")]
    run, cards, runs = store_run(auditor, "run", clips), auditor.scorecards, auditor._store.runs
    first, answer = cards.scorecard(["run"]), cards.market("JP")
    with monkeypatch.context() as patched:
        patched.delattr(scorecard, "scorecard")
        patched.delattr(type(auditor._store.scores), "table")
        assert (cards.scorecard([run]), cards.market("Japan")) == (first, answer)
        first.cells.clear()
        assert cards.scorecard([run]).cells

    assert runs.reopen(run, "undone", Opening(None, {}, lambda *_: None), None)
    assert cards.scorecard([run]).overall[0].left_out == {"pending": 1}
    assert cards.market("JP").judge is None
    runs.finish(run, "done")
    assert cards.scorecard([run]).overall[0].left_out == {"cancelled": 1}
    assert cards.market("JP").score.left_out == {"cancelled": 1}
