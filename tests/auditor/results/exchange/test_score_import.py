import json

import pytest

from auditor import ConflictError, InputError
from auditor.results.exchange.records import ImportOptions
from auditor.trust.score_files.reading import read_scores

HEAD = "clip,prompt_id,market,generator,judge,dimension,score,status\n"


@pytest.fixture
def bring(auditor, tmp_path):
    def bring(text, name="run", file="scores.csv", **options):
        (tmp_path / file).write_text(text, encoding="utf-8")
        return auditor.exchange.import_scores(tmp_path / file, name, ImportOptions(**options))

    return bring


def stored(auditor, name="run"):
    return auditor._store.runs.load(auditor._store.runs.find(name).id)


def scores(auditor, index=0, name="run"):
    run = stored(auditor, name)
    return run.verdicts[run.clips[index].verdict_id].body["scores"]


def test_scores_become_a_finished_run_marked_as_imported(auditor, bring):
    bring(HEAD + "a.mp4,p1,Japan,wan,gpt,Identity,0.125,\na.mp4,p1,JP,wan,gpt,behaviour,1,\n")
    run, said = stored(auditor), scores(auditor)
    assert (run.run.kind, run.run.status, run.run.judge) == ("import", "done", "gpt")
    assert [(clip.name, clip.generator, clip.status) for clip in run.clips] == [
        ("a.mp4", "wan", "judged")
    ]
    assert [(plan.market, plan.plan_hash) for plan in run.plans.values()] == [("JP", "")]
    assert said["identity"]["value"] == 0.125
    assert said["identity"]["evidence"] == "Imported, with no evidence."
    assert said["context"]["status"] == said["text"]["status"] == "not_assessed"
    assert said["culture_score"]["value"] == 0.5625
    assert said["culture_score"]["parts"] == ["identity", "behavior"]


def test_a_given_culture_score_stands(auditor, bring):
    bring("clip,dimension,score\na,identity,1\na,culture_score,0.3\n")
    assert scores(auditor)["culture_score"]["value"] == 0.3


def test_a_wide_table_has_a_column_for_each_dimension(auditor, bring):
    report = bring("Clip;Market;Element;Text;Notes\na;NA;0,5;N/A;fine\n")
    assert report.runs[0].markets == ["NA"]
    assert scores(auditor)["element"]["value"] == 0.5
    assert scores(auditor)["text"]["status"] == "not_applicable"
    assert "These columns were not read: 'Notes'." in report.notes


def test_a_row_without_a_score_is_no_zero(auditor, bring):
    rows = [
        "a,p1,JP,g,,,,refused",
        "b,p2,JP,g,j,element,,failed",
        "c,p3,JP,g,j,element,,refused",
        "d,p4,JP,g,j,element,0,",
        "d,p4,JP,g,j,text,,not applicable",
        "d,p4,JP,g,j,audio,,failed",
        "d,p4,JP,g,j,subject,,ok",
    ]
    (run,) = bring(HEAD + "\n".join(rows)).runs
    assert (run.clips, run.refused, run.failed, run.scores) == (4, 2, 1, 1)
    index = [clip.name for clip in stored(auditor).clips].index("d")
    said = scores(auditor, index)
    assert [(said[d]["status"], said[d]["value"]) for d in ("element", "text", "audio")] == [
        ("scored", 0),
        ("not_applicable", None),
        ("failed", None),
    ]
    assert said["subject"]["status"] == "not_assessed"


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("b,p2,JP,g,j,element,4,", r"column 'score': 4 is not a score from 0 to 1.*\(s - 1\) / 4"),
        ("b,p2,JP,g,j,element,-0.1,", "column 'score': -0.1 is not"),
        ("b,p2,JP,g,j,element,high,", "column 'score': 'high' is not a number"),
        ("b,p2,JP,g,j,elements,1,", "column 'dimension': 'elements' is not one of"),
        ("b,p2,JP,g,j,,1,", "column 'dimension': is empty"),
        ("b,p2,Atlantis,g,j,element,1,", "column 'market': 'Atlantis' is not a market"),
        ("b,p2,,g,j,element,1,", "column 'market': is empty"),
        ("b,,JP,g,j,element,1,", "column 'prompt_id': is empty"),
        ("b,p2,JP,g,,element,1,", "column 'judge': is empty"),
        ("b,p2,JP,g,j,element,0,failed", "column 'score': holds 0, though the status is failed"),
        ("b,p2,JP,g,j,element,,scored", "column 'score': has no number"),
        ("b,p2,JP,g,j,element,,lost", "column 'status': 'lost' is not one of"),
        ("a,p1,JP,g,j,element,0.6,", "column 'score': .* is 0.6 here, but 0.5 in row 2"),
        ("a,p1,JP,g,j,text,,refused", "column 'status': .* yet has a score in row 2"),
    ],
)
def test_a_wrong_row_is_refused_by_place_and_nothing_is_stored(auditor, bring, row, problem):
    with pytest.raises(InputError, match=f"scores.csv, row 3, {problem}"):
        bring(f"{HEAD}a,p1,JP,g,j,element,0.5,\n{row}\n")
    assert auditor._store.runs.named("run") is None


def test_the_same_scores_again_change_nothing_and_others_are_refused(auditor, bring):
    rows = ["a,p1,JP,g,j,element,0.5,\n", "b,p2,JP,g,j,element,1,\n"]
    (first,) = bring(HEAD + "".join(rows)).runs
    (again,) = bring(HEAD + "".join([*reversed(rows), rows[0]])).runs
    assert (first.created, again.created, again.id) == (True, False, first.id)
    with pytest.raises(ConflictError, match="already holds other scores"):
        bring(HEAD + rows[0])
    assert len(stored(auditor).clips) == 2


def test_a_prompt_keeps_its_id_whichever_other_markets_the_file_has(auditor, bring):
    japan = "a,p1,JP,g,j,element,1,\n"
    bring(HEAD + japan + "a,p1,IN,g,j,element,0,\na,p1,IN,h,j,element,0.5,\n", "both")
    bring(HEAD + japan, "one")
    both, one = stored(auditor, "both"), stored(auditor, "one")
    assert (len(both.plans), len(both.clips)) == (2, 3)
    assert [key for key, plan in both.plans.items() if plan.market == "JP"] == list(one.plans)


def test_two_imports_pair_up_in_the_gate(auditor, bring):
    def table(generator, drop):
        return HEAD + "".join(
            f"{generator}{i},p{i},{market},{generator},j,element,"
            f"{0.6 + i % 4 / 10 - drop * (market == 'IN'):.2f},\n"
            for market in ("JP", "IN")
            for i in range(30)
        )

    bring(table("old", 0), "old")
    bring(table("new", 0.4), "new")
    comparison = auditor.gate.compare("new", "old")
    assert comparison.verdict == "regression"
    assert {cell.market for cell in comparison.regressions} - {"all"} == {"IN"}


def test_the_fingerprint_is_the_files_or_follows_from_the_judge(bring):
    def fingerprint(name, judge, given=""):
        text = f"clip,judge,fingerprint,dimension,score\n{name},{judge},{given},text,1\n"
        return bring(text, name).runs[0].fingerprint

    assert fingerprint("a", "gpt") == fingerprint("b", "GPT") != fingerprint("c", "qwen")
    assert fingerprint("d", "gpt", "abc123") == "abc123"


def test_judges_of_one_dimension_get_a_run_each(auditor, bring):
    text = HEAD + "a,p1,JP,g,gpt,text,1,\na,p1,JP,g,org/qwen,text,0,\nb,p2,JP,g,,,,refused\n"
    runs = bring(text).runs
    assert [(run.name, run.refused) for run in runs] == [("run-gpt", 1), ("run-org-qwen", 1)]
    assert bring(text, "only", judge="org/qwen").runs[0].fingerprint == runs[1].fingerprint
    with pytest.raises(InputError, match="It has 'gpt', 'org/qwen'"):
        bring(text, judge="gemini")
    with pytest.raises(InputError, match="row 5"):
        bring(text + "c,p3,JP,g,org/qwen,text,7,\n", "half")
    assert auditor._store.runs.named("half-gpt") is None


def test_judges_that_divide_the_dimensions_share_a_run(bring):
    (run,) = bring(HEAD + "a,p1,JP,g,vlm,element,1,\na,p1,JP,g,ocr,text,0,\n").runs
    assert (run.judge, run.clips, run.dimensions) == ("ocr + vlm", 1, ["element", "text"])


def test_known_ids_give_their_market_aspect_and_domain(auditor, bring):
    entry = next(e for e in auditor._adapters.bank.market("JP").entries if e.domain)
    bring(f"prompt_id,dimension,score\n{entry.id},element,1\n", "bank")
    bring("clip,generator,dimension,score\nwan/20901_x.mp4,wan,element,1\n", "benchmark")
    bring("prompt_id,dimension,score\n20901,element,1\n7,element,1\n", "numbers")
    plan = stored(auditor, "bank").plans[entry.id]
    assert (plan.market, plan.aspect, plan.domain) == ("JP", entry.aspect, entry.domain)
    plan = stored(auditor, "benchmark").plans["020901"]
    assert (plan.market, plan.aspect) == ("JP", "game")
    assert {plan.market for plan in stored(auditor, "numbers").plans.values()} == {None}


def test_without_prompt_ids_clips_pair_by_name_less_their_generator(auditor, bring):
    for name in ("wan", "ltx"):
        text = f"clip,dimension,score\n{name}_tea.mp4,element,1\n"
        report = bring(text, name, generator=name, market="Japan")
    assert list(stored(auditor, "wan").plans) == list(stored(auditor, "ltx").plans) == ["tea@JP"]
    assert "no prompt_id" in report.notes[0]


def line(video_id, **fields):
    about = {"custom_id": f"wan_2_{video_id}", "video_id": video_id, "evaluator_model": "gpt"}
    return json.dumps(about | fields) + "\n"


def result(**levels):
    keys = {"element": "1a", "text": "2a", "audio": "2b", "quality": "4b"}
    said = {"justification": "So.", "observation": "A board."}
    return {keys[name]: {"score": level, **said} for name, level in levels.items()}


def test_benchmark_results_follow_the_benchmarks_rules(auditor, bring):
    lines = [
        line(20901, error="timeout"),
        line(20901, result=result(element=1)),
        line("020901", result=result(element="4", text="NA", audio=5, quality=9)),
        line(20901, error="timeout"),
        line(120801, result=result(audio=2)),
        line(120802, error={"message": "blocked"}),
    ]
    report = bring("".join(lines), file="results.jsonl")
    run, said = stored(auditor), scores(auditor)
    assert (report.format, report.runs[0].generators) == ("culturevidbench", ["wan_2"])
    assert [(c.prompt_id, c.status, c.reason) for c in run.clips] == [
        ("020901", "judged", None),
        ("120801", "judged", None),
        ("120802", "failed", "blocked"),
    ]
    assert (run.plans["120801"].market, run.plans["120801"].aspect) == ("BR", "dance")
    assert said["element"]["value"] == 0.75
    assert said["element"]["evidence"] == "Imported, unchecked: A board. So."
    assert [said[name]["status"] for name in ("text", "audio", "quality")] == [
        "not_applicable",
        "not_applicable",
        "failed",
    ]
    assert scores(auditor, 1)["audio"]["value"] == 0.25
    bring("".join(lines), "quiet", file="results.jsonl", silent=["wan_2"])
    assert scores(auditor, 1, "quiet")["audio"]["status"] == "not_applicable"


def test_a_benchmark_line_that_contradicts_its_id_is_refused(bring):
    with pytest.raises(InputError, match="row 1, column 'country': contradicts the id 020901"):
        bring(line(20901, country="India", result=result(element=1)), file="r.jsonl")


def test_reading_alone_takes_any_dimension_and_scale(tmp_path):
    (tmp_path / "s.csv").write_text("clip,dimension,score\na,alignment,31.5\nb,alignment,\n")
    assert [(r.clip, r.dimension, r.score) for r in read_scores(tmp_path / "s.csv")] == [
        ("a", "alignment", 31.5),
        ("b", "alignment", None),
    ]


def test_a_name_typed_another_way_is_the_same_judge_or_generator(bring):
    rows = ["a,p1,JP,wan,gpt,text,1,", "b,p2,JP,wan,gpt,text,1,", "c,p3,JP,Wan,ＧＰＴ.,text,0,"]
    report = bring(HEAD + "\n".join(rows))
    assert [(run.judge, run.generators) for run in report.runs] == [("gpt", ["wan"])]
    assert "The generator 'Wan' was read as 'wan'." in report.notes


def test_the_benchmarks_own_word_on_audio_counts(auditor, bring):
    lines = [
        line(120801, result=result(audio=1), audio_in_scope=False),
        line(120802, result=result(audio=5), audio_in_scope=True),
    ]
    notes = " ".join(bring("".join(lines), file="results.jsonl").notes)
    assert [scores(auditor, clip)["audio"]["value"] for clip in (0, 1)] == [None, 1]
    assert "audio_in_scope is false: 1" in notes
    assert "--silent" not in notes
