import csv
import json
import random
from pathlib import Path

import pytest

from auditor import DIMENSIONS, InputError, ProbeVerdict, SignOffRequest
from auditor.domain.norms import Norm, NormVerdict, Seen, Spoken
from auditor.domain.scores import violation
from auditor.results.exchange.records import ExportOptions
from tests.support.seeding import Seeded, store_run, verdicts_of

CLIPS = Path(__file__).parents[4] / "examples" / "clips"


@pytest.fixture
def export(auditor, tmp_path):
    def export(run="run", videos=False, **options):
        path = tmp_path / "out.jsonl"
        report = auditor.exchange.export(run, path, ExportOptions(**options), videos=videos)
        rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
        assert report.rows == len(rows)
        return rows, " ".join(report.notes)

    return export


def varied():
    draw = random.Random(0)
    clips = [
        Seeded(
            f"{market}{prompt}",
            market,
            {
                name: draw.choice([draw.random()] * 5 + ["failed", "not_applicable"])
                for name in DIMENSIONS
                if name != "culture_score"
            },
            generator=generator,
            variant=variant,
            status=draw.choice(["judged"] * 8 + ["refused", "failed"]),
            aspect=("game", "food")[prompt % 2],
            domain="family",
            intruder=draw.choice([None, "chess"]),
        )
        for market in ("JP", "NA")
        for prompt in range(4)
        for generator in ("wan", "=ltx")
        for variant in ("base", "no_geo")
    ]
    return [
        *clips,
        Seeded("unjudged", status="failed", generator="wan", video=CLIPS / "chess.mp4"),
        Seeded("all-failed", generator="wan", scores=dict.fromkeys(DIMENSIONS, "failed")),
        Seeded("anywhere", None, {"quality": 0.5}, generator="wan", seed=2**62 + 1),
    ]


def figures(value):
    """A scorecard without what names a run or a stored clip, or quotes its evidence."""
    if isinstance(value, dict):
        own = {"run", "runs", "notes", "worst_clips", "judge", "examples"}
        return {key: figures(item) for key, item in value.items() if key not in own}
    return [figures(item) for item in value] if isinstance(value, list) else value


@pytest.mark.parametrize("kind", ["csv", "xlsx", "jsonl"])
def test_export_then_import_gives_the_same_scorecard(auditor, tmp_path, kind):
    original = store_run(auditor, "run", varied())
    auditor.exchange.export("run", tmp_path / f"out.{kind}")
    (copy,) = auditor.exchange.import_scores(tmp_path / f"out.{kind}", "copy").runs
    before, after = (auditor._store.scores.table([run]) for run in (original, copy.id))
    for name in ("prompt_id", "plan_hash", "seed", "status", "statuses", "intruders", "triage"):
        assert getattr(before, name).tolist() == getattr(after, name).tolist()
    assert copy.fingerprint == auditor._store.runs.find("run").fingerprint
    first, second = (auditor.scorecards.scorecard([run]).model_dump() for run in ("run", "copy"))
    assert figures(first) == figures(second)


def test_an_import_exports_with_the_ids_that_it_came_with(auditor, tmp_path, export):
    (tmp_path / "in.csv").write_text("prompt_id,market,dimension,score\np,JP,text,1\np,IN,text,0\n")
    auditor.exchange.import_scores(tmp_path / "in.csv", "run")
    rows, _ = export()
    assert [(r["prompt_id"], r["market"], r["score"], r["evidence"]) for r in rows] == [
        ("p", "JP", 1, None),
        ("p", "IN", 0, None),
    ]


def test_no_failure_is_a_number_and_no_cell_a_formula(auditor, tmp_path):
    store_run(auditor, "run", varied())
    auditor.exchange.export("run", tmp_path / "out.csv")
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert {row["status"] for row in rows} == {"scored", "not_applicable", "failed", "refused"}
    assert all((row["score"] != "") == (row["status"] == "scored") for row in rows)
    assert {row["generator"] for row in rows} == {"wan", "'=ltx"}


def test_the_benchmarks_format_says_what_it_rounds_and_leaves_out(auditor, tmp_path, export):
    given = {"element": 0.63, "subject": 0.25, "action": "failed", "quality": "not_assessed"}
    clips = [
        Seeded("020901", scores=given | {"identity": 1}),
        Seeded("020901", scores=given, seed=1),
        Seeded("020901", scores=given, variant="no_geo"),
        Seeded("020902", status="refused"),
    ]
    store_run(auditor, "run", clips)
    (judged, refused), notes = export(format="culturevidbench")
    assert (judged["custom_id"], judged["country"]) == ("lab_020901", "Japan")
    assert {key: said["score"] for key, said in judged["result"].items()} == {
        "1a": 4, "1b": "NA", "2a": "NA", "2b": "NA", "3a": 2, "3b": None, "4a": "NA",
    }  # fmt: skip
    assert "result" not in refused
    for note in ("from 1 to 5: 1.", "culture_score: 2.", "first seed: 1.", "base variant: 1."):
        assert note in notes
    (back,) = auditor.exchange.import_scores(tmp_path / "out.jsonl", "back").runs
    assert (back.scores, back.refused) == (2, 1)


def test_probes_come_with_verdicts_and_videos_under_safe_names(auditor, tmp_path, export):
    asked = {"dimension": "context", "question": "Tatami?"}
    probes = (
        ProbeVerdict(status="scored", value=0.2, target="tatami", evidence="a carpet", **asked),
        ProbeVerdict(status="failed", reason="timeout", **asked),
    )
    verdicts = verdicts_of(Seeded("p")).model_copy(update={"probes": probes})
    clip = Seeded("../p", generator="../..", video=CLIPS / "chess.mp4", verdicts=verdicts)
    store_run(auditor, "run", [clip], screening=True)
    (row,), notes = export(format="probes", videos=True)
    assert (row["question"], row["score"], row["fault"]) == ("Tatami?", 0.2, True)
    assert row["video"] == f"out_videos/{row['sha256']}.mp4"
    assert (tmp_path / row["video"]).read_bytes() == (CLIPS / "chess.mp4").read_bytes()
    assert "status is failed: 1" in notes
    assert "screening" in notes
    (line,), _ = export(format="culturevidbench", videos=True)
    assert line["video"] == f"out_videos/unnamed/p_{row['sha256'][:12]}.mp4"


def paired(rows):
    return {(row["better_clip"], row["worse_clip"], row["margin"]) for row in rows}


def test_pairs_share_a_prompt_and_differ_by_the_margin(auditor, export):
    clips = [
        Seeded("p", name="good", scores={"element": 0.35, "text": 1, "subject": 1}),
        Seeded("p", name="bad", scores={"element": 0.1, "text": "failed", "subject": 1}, seed=1),
        Seeded("p", name="near", scores={"element": 0.2, "subject": 1}, generator="other"),
        Seeded("p", name="blank", scores={"element": 1, "subject": 0}, seed=2),
        Seeded("p", name="refused", status="refused", seed=3),
        Seeded("p", name="other text", scores={"element": 1}, variant="enriched"),
        Seeded("q", name="other prompt", scores={"element": 1}),
    ]
    store_run(auditor, "run", clips)
    rows, notes = export(format="pairs")
    assert paired(rows) == {("good", "bad", 0.25)}
    assert (rows[0]["dimensions"], rows[0]["prompt"]) == (["element"], "A scene with shogi, p")
    assert "loses on subject or action: 3" in notes
    assert ("near", "bad", 0.1) in paired(export(format="pairs", margin=0.1)[0])
    assert {r["worse_clip"] for r in export(format="pairs", dimensions=["subject"])[0]} == {"blank"}
    rejection = SignOffRequest(decision="reject", reviewer="a", note="It is chess.")
    auditor.sign_offs.decide(auditor.sign_offs.clip_id("run", "good"), rejection)
    assert "good" not in {row["better_clip"] for row in export(format="pairs", margin=0.1)[0]}


def test_pairs_draw_on_a_second_run_under_the_same_plan_and_judge(auditor, export):
    def clips(name, value, element):
        return [
            Seeded("p", name=name, scores={"element": value}),
            Seeded("q", name=name, scores={"element": value}, element=element),
        ]

    store_run(auditor, "run", clips("old", 0, "shogi"), judge_model="m-05")
    store_run(auditor, "later", clips("later", 1, "shogi"), judge_model="m-06")
    store_run(auditor, "new", clips("new", 1, "go"))
    store_run(auditor, "odd", clips("odd", 1, "shogi"), judge="another")
    rows, notes = export(format="pairs", against="new")
    assert [(r["prompt_id"], r["better_run"], r["worse_run"]) for r in rows] == [
        ("p", "new", "run")
    ]
    assert "plan hashes differ: 1" in notes
    with pytest.raises(InputError, match="different judges"):
        export(format="pairs", against="odd")
    with pytest.raises(InputError, match="different models"):
        export(format="pairs", against="later")


def norm(name, **said):
    return NormVerdict(norm=Norm(id=name, text=f"Guests {name}."), reason="As seen.", **said)


NORMS = (
    norm("bow", verdict="violated", nonverbal=[Seen(what="A hug", time=1.5)]),
    norm("thank", verdict="adhered", verbal=[Spoken(quote="=ありがとう")]),
    norm("queue", verdict="not_observable"),
    norm("knock", status="failed"),
)


def store_ads(auditor):
    """Neither of the first two verdicts shows in its clip's scores."""
    clean = verdicts_of(Seeded("p", scores={"consistency": 1, "text": 1}))
    rude = clean.model_copy(update={"norms": NORMS, "findings": (violation(NORMS[0]),)})
    beer = ProbeVerdict(
        **{"status": "scored", "value": 0, "target": "no beer", "evidence": "a glass"},
        **{"dimension": "context", "question": "No beer?", "forbids": "beer"},
    )
    clips = [
        Seeded("a", name="rude", verdicts=rude),
        Seeded("b", name="beer", verdicts=clean.model_copy(update={"probes": (beer,)})),
        Seeded("c", name="broken", status="failed"),
    ]
    store_run(auditor, "run", clips, kind="check")


def shown(auditor, run):
    """What the pages of the first two clips say."""
    pages = [auditor.runs.clip(clip.id) for clip in auditor.runs.clips(run).items]
    return {
        page.prompt_id[0]: (page.verdict, [(n.norm, n.verdict, n.times) for n in page.norms])
        for page in pages
        if page.status == "judged"
    }


@pytest.mark.parametrize(
    ("kind", "form"),
    [("csv", "scores"), ("xlsx", "scores"), ("jsonl", "scores"), ("jsonl", "culturevidbench")],
)
def test_the_verdict_and_the_norms_survive_an_export_and_an_import(auditor, tmp_path, kind, form):
    store_ads(auditor)
    auditor.exchange.export("run", tmp_path / f"out.{kind}", ExportOptions(format=form))
    imported = auditor.exchange.import_scores(tmp_path / f"out.{kind}", "copy")
    before = shown(auditor, "run")
    assert [before[name][0].action for name in "ab"] == ["needs_a_person", "fix"]
    assert shown(auditor, "copy") == before
    assert (imported.runs[0].scores, "not read" in str(imported.notes)) == (4, False)
    assert auditor.scorecards.scorecard(["copy"]).markets[0].violated_norms[0].norm == "bow"


def test_every_format_says_what_the_check_page_says(auditor, export):
    store_ads(auditor)
    page = {(c.verdict.action, c.verdict.text) for c in auditor.checks.report("run").clips}
    for form in ("scores", "culturevidbench"):
        assert {(row["verdict"], row["verdict_text"]) for row in export(format=form)[0]} == page
    assert {(row["verdict"], row["verdict_text"]) for row in export(format="probes")[0]} < page
    rows = [row for row in export()[0] if row["standing"]]
    assert [(row["dimension"], row["conduct"], row["score"]) for row in rows] == [
        ("norm:bow", "violated", 0),
        ("norm:thank", "adhered", 1),
        ("norm:queue", "not_observable", None),
        ("norm:knock", None, None),
    ]


def test_a_pair_tells_each_sides_verdict_and_broken_norms(auditor, export):
    good, bad = (Seeded("p", scores={"element": value}, seed=value) for value in (1, 0))
    good.verdicts = verdicts_of(good).model_copy(
        update={"norms": NORMS, "findings": (violation(NORMS[0]),)}
    )
    store_run(auditor, "run", [good, bad])
    (row,), _ = export(format="pairs")
    assert (row["better_verdict"], row["better_broken_norms"]) == ("needs_a_person", ["bow"])
    assert (row["worse_verdict"], row["worse_broken_norms"]) == ("fix", [])


def test_an_imported_verdict_never_clears_what_the_scores_fault(auditor, tmp_path):
    rows = ["a,JP,0,Nothing found", "b,JP,1,Needs a person", "c,JP,1,pass"]
    (tmp_path / "in.csv").write_text("\n".join(["clip,market,element,verdict", *rows]))
    (run,) = auditor.exchange.import_scores(tmp_path / "in.csv").runs
    verdicts = auditor._store.scores.table([run.id]).triage.tolist()
    assert verdicts == ["fix", "needs_a_person", "nothing_found"]


@pytest.mark.parametrize("change", [{"score": 1}, {"norm_details": "broken"}])
def test_a_norms_row_that_was_spoilt_is_refused(auditor, tmp_path, export, change):
    store_ads(auditor)
    rows = [row | change if row["conduct"] == "violated" else row for row in export()[0]]
    (tmp_path / "in.json").write_text(json.dumps(rows))
    with pytest.raises(InputError, match="norm_details"):
        auditor.exchange.import_scores(tmp_path / "in.json")
