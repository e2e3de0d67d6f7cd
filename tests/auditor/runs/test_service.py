import pytest
from fake_adapters import FakeGenerator, FakeJudge

from auditor import ClipFilter, ConflictError, InputError, NotFoundError, UnavailableError
from tests.support.lab import PROMPTS, finished, small
from tests.support.processes import until

HOSTED = "hosted = true\nconcurrency = 2\n"


def test_a_suite_is_run_by_market_aspect_variant_and_seed(lab):
    auditor = lab.open()
    request = small(name="first", variants="base,enriched", seeds=2, seed=5)
    run = finished(auditor, auditor.runs.submit(request))
    assert (run.status, run.counts.judged, run.generators) == ("done", PROMPTS * 4, ["g"])
    clips = auditor.runs.clips("first").items
    assert {(c.market, c.aspect, c.variant, c.seed) for c in clips} == {
        (market, aspect, variant, seed)
        for market in ("JP", "IN")
        for aspect in ("game", "food")
        for variant in ("base", "enriched")
        for seed in (5, 6)
    }
    page = auditor.runs.clips("first", ClipFilter(market="Japan", variant="base", limit=3))
    assert (page.total, len(page.items)) == (4, 3)
    detail = auditor.runs.clip(clips[0].id)
    assert (detail.scores["element"].evidence, detail.plan.id) == (
        "a square moves",
        detail.prompt_id,
    )


def test_one_bad_clip_never_stops_a_run_and_a_retry_does_only_failures(lab, monkeypatch):
    auditor = lab.open(generator="refuse = 'shogi'")
    generate, broken = FakeGenerator.generate, []

    def breaking_once(self, order, dest, work):
        if "India" in order.prompt and not broken:
            broken.append(order.id)
            return dest.write_text("<html>Bad gateway</html>")
        return generate(self, order, dest, work)

    monkeypatch.setattr(FakeGenerator, "generate", breaking_once)
    run = finished(auditor, auditor.runs.submit(small()))
    assert (run.status, run.counts.judged, run.counts.refused, run.counts.failed) == (
        "done",
        2,
        1,
        1,
    )
    before = len(lab.made)
    run = finished(auditor, auditor.runs.retry(run.id))
    assert (run.status, run.counts.judged, run.counts.refused) == ("done", 3, 1)
    assert [order["id"] for order in lab.made[before:]] == broken
    with pytest.raises(ConflictError, match="no failure"):
        auditor.runs.retry(run.id)


def test_a_retry_judges_again_where_one_score_failed_and_generates_nothing(lab):
    auditor = lab.open(judge="fail = ['text']")
    run = finished(auditor, auditor.runs.submit(small()))
    finished(auditor, auditor.runs.retry(run.id))
    assert (len(lab.made), len(lab.judged)) == (PROMPTS, 2 * PROMPTS)


def test_a_cancelled_run_resumes_with_the_clips_it_has(lab):
    auditor = lab.open(generator=HOSTED, judge="gated")
    run = auditor.runs.submit(small(name="night"))
    until(lambda: auditor.runs.get("night").counts.ready == PROMPTS)
    assert auditor.runs.cancel("night").counts.cancelled == PROMPTS
    lab.gate.touch()
    assert finished(auditor, auditor.runs.submit(small(name="night"))).counts.judged == PROMPTS
    assert len(lab.made) == PROMPTS
    for refused in (auditor.runs.resume, auditor.runs.cancel):
        with pytest.raises(ConflictError):
            refused(run.id)
    with pytest.raises(ConflictError, match="already named 'night'"):
        auditor.runs.submit(small(name="night"))


def test_a_generator_that_gives_out_leaves_its_clips_judged_and_the_rest_untried(lab, monkeypatch):
    auditor, generate = lab.open(), FakeGenerator.generate

    def giving_out(self, order, dest, work):
        if len(lab.made) == 2:
            raise UnavailableError("The balance is empty.")
        return generate(self, order, dest, work)

    with monkeypatch.context() as patch:
        patch.setattr(FakeGenerator, "generate", giving_out)
        run = finished(auditor, auditor.runs.submit(small()))
    assert (run.status, run.error) == ("failed", "The balance is empty.")
    assert (run.counts.judged, run.counts.failed, run.counts.cancelled) == (2, 0, 2)
    assert finished(auditor, auditor.runs.resume(run.id)).counts.judged == len(lab.made) == PROMPTS


@pytest.mark.parametrize("cap", [0, 1.2, 1.25, 2.4, 3.75])
def test_the_cap_holds_for_clips_in_flight_and_their_verdicts(lab, cap):
    auditor = lab.open(generator=f"{HOSTED}price_per_clip = 1", judge=f"{HOSTED}input_price = 0.25")
    finished(auditor, auditor.runs.submit(small(markets=["BR"], aspects=["food"])))
    run = finished(auditor, auditor.runs.submit(small(max_cost=cap)))
    assert (run.status, run.counts.judged) == ("failed", cap // 1.25)
    assert run.spent == run.counts.judged * 1.25
    assert "spending cap" in run.error
    run = finished(auditor, auditor.runs.resume(run.id, max_cost=5))
    assert (run.status, run.spent, len(lab.made)) == ("done", 5, PROMPTS + 1)


def test_a_cap_that_could_count_nothing_is_refused(lab):
    with pytest.raises(InputError, match="price_per_clip"):
        lab.open(generator=HOSTED).runs.submit(small(max_cost=10))


def test_a_dry_run_stores_nothing_and_learns_from_earlier_runs(lab):
    auditor = lab.open(generator=f"{HOSTED}price_per_clip = 2", judge=f"{HOSTED}input_price = 0.5")
    first = auditor.runs.estimate(small(seeds=2))
    assert (first.clips, first.cost, first.seconds, first.detectable_drop) == (8, None, None, None)
    assert any("$16.00" in note for note in first.notes)
    assert (auditor.runs.list().items, lab.made) == ([], [])
    finished(auditor, auditor.runs.submit(small()))
    core = auditor.runs.estimate(small(markets=[], aspects=[]))
    assert (core.cost, core.seconds is not None) == (2.5 * core.clips, True)
    assert core.detectable_drop_pooled < 0.2 < core.detectable_drop


def test_a_new_run_generates_anew_unless_told_to_reuse_clips(lab):
    auditor = lab.open(generator="price_per_clip = 1")
    runs = [finished(auditor, auditor.runs.submit(small(reuse_clips=r))) for r in (0, 0, 1)]
    assert ([run.spent for run in runs], len(lab.made)) == ([4, 4, 0], 2 * PROMPTS)
    assert runs[2].counts.judged == len(lab.judged) == PROMPTS
    assert auditor.runs.estimate(small(reuse_clips=True, seeds=3)).to_generate == 2 * PROMPTS


def test_judging_again_makes_a_new_run_and_keeps_the_first(lab):
    auditor = lab.open(generator="refuse = 'shogi'")
    first = finished(auditor, auditor.runs.submit(small()))
    again = finished(auditor, auditor.runs.rejudge(first.id, judge="harsh", name="harsh"))
    assert (again.counts, again.source_id, len(lab.made)) == (first.counts, first.id, PROMPTS)
    assert again.judge.fingerprint != first.judge.fingerprint
    for run, value in ((first, 0.8), (again, 0.1)):
        clips = auditor.runs.clips(run.id, ClipFilter(status="judged")).items
        assert {clip.scores["element"] for clip in clips} == {value}


def test_a_run_resumed_under_a_changed_judge_holds_only_that_judges_scores(lab, monkeypatch):
    auditor = lab.open(generator="price_per_clip = 1")
    stopped = finished(auditor, auditor.runs.submit(small(max_cost=2)))
    auditor.close()
    card = FakeJudge.card
    monkeypatch.setattr(
        FakeJudge, "card", lambda s: card(s).model_copy(update={"makeup": {"v": 2}})
    )
    auditor = lab.open()
    run = finished(auditor, auditor.runs.resume(stopped.id, max_cost=4))
    assert run.judge.fingerprint != stopped.judge.fingerprint
    assert (run.status, len(lab.made), len(lab.judged)) == ("done", PROMPTS, PROMPTS + 2)
    (kept,) = (each for each in auditor.runs.list().items if each.id in run.notes[-1])
    assert (kept.judge, kept.counts.judged) == (stopped.judge, 2)
    assert all(clip.scores for clip in auditor.runs.clips(kept.id).items)


@pytest.mark.parametrize(
    ("fields", "error", "said"),
    [
        ({"name": "a/b"}, InputError, "slash"),
        ({"suite": "nope"}, NotFoundError, "no suite"),
        ({"markets": ["FJ"]}, InputError, "No prompt"),
        ({"folder": "/etc"}, InputError, "No folder is named"),
        ({"folder": "x", "generator": "g"}, InputError, "not both"),
        (
            {
                "suite": "full",
                "markets": [],
                "aspects": [],
                "seeds": 100,
                "variants": "base,no_geo,enriched",
            },
            InputError,
            "Split it",
        ),
    ],
)
def test_a_request_that_cannot_work_stores_nothing(lab, fields, error, said):
    auditor = lab.open()
    with pytest.raises(error, match=said):
        auditor.runs.submit(small(**fields))
    assert auditor.runs.list().items == []
