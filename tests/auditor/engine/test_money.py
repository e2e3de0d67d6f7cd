"""Bad nights, with the vendors' own books set against the run's."""

import random
from contextlib import suppress

import pytest

from auditor import DIMENSIONS, ConflictError
from tests.support.lab import PROMPTS, small
from tests.support.loopback import Reply
from tests.support.night import CALL, CLIP, NO_CREDIT, PRICES, Night, without
from tests.support.processes import until

ONE = {"markets": ["JP"], "aspects": ["game"]}
VERDICT = 2 * CALL


@pytest.fixture
def night(lab):
    with Night(lab) as night:
        yield night


@pytest.mark.parametrize(
    ("fate", "price"),
    [
        ("garbled", "price_per_clip = 1"),
        ("lost", "price_per_clip = 1"),
        ("running", "price_per_clip = 1\nmax_wait_seconds = 0.01"),
        ("lost", "price_per_second = 0.0334\nparameters = {num_frames = 81}"),
    ],
)
def test_clips_that_never_arrive_count_against_the_cap(night, fate, price):
    night.open(generator=price).videos.fate = lambda: fate
    run = night.end(night.start(judge="j", max_cost=2))
    assert (len(night.videos.jobs), run.counts.cancelled) == (2, 2)
    assert run.spent == run.possibly_spent == pytest.approx(2, abs=0.01)
    assert "$2.00 spent ($0.00 surely, $2.00 possibly)" in run.error


def test_an_order_that_is_turned_down_costs_nothing(night):
    night.videos.fate = lambda: "declined"
    run = night.end(night.start(judge="j", max_cost=1))
    assert (run.counts.failed, run.spent) == (PROMPTS, 0)


def test_a_cancel_keeps_finished_jobs_and_counts_the_rest(night):
    night.videos.fate = lambda: "running"
    run = night.start(judge="j", max_cost=5)
    until(lambda: len(night.videos.fates) == PROMPTS)
    state, runs = night.videos.state, night.runs
    night.videos.state = lambda id: (
        "done" if id in ("job-1", "job-2") and runs.get(run.id).finished else state(id)
    )
    run = night.end(runs.cancel(run.id))
    assert (run.spent, run.possibly_spent, night.videos.count("cancel")) == (4, 2, 2)

    night.videos.fate = lambda: "done"
    run = night.end(runs.resume(run.id))
    assert (run.counts.judged, run.spent, len(night.videos.jobs)) == (3, 5, 5)


def test_a_retry_asks_about_its_job_and_buys_another_only_if_that_is_of_no_use(night):
    night.videos.fate = iter(["rejected", "failed", "done"]).__next__
    run = night.end(night.start(judge="j", markets=["JP"], max_cost=2))
    night.videos.fates["job-1"] = "done"

    run = night.end(night.runs.retry(run.id))
    assert (run.counts.judged, run.counts.failed, len(night.videos.jobs)) == (1, 1, 2)
    assert "spending cap" in run.error
    assert any("Out of memory" in (clip.reason or "") for clip in night.clips(run))

    run = night.end(night.runs.resume(run.id, max_cost=3))
    assert (run.status, run.counts.judged, run.spent, run.possibly_spent) == ("done", 2, 3, 1)


@pytest.mark.parametrize(("prices", "usage"), [("input_price = 250", True), (PRICES, False)])
def test_no_judge_is_free_to_the_cap(night, prices, usage):
    night.chat.usage = usage
    night.open(prices)
    run = night.end(night.start(generator="g", max_cost=1))
    assert 0 < night.billed <= min(1, run.spent) and "spending cap" in run.error
    assert run.possibly_spent == (0 if usage else run.spent)


def test_a_retry_replaces_a_score_only_with_a_score(night):
    night.chat.edit = without("realism")
    run = night.end(night.start(**ONE))
    before = night.scores(run)
    for down in (NO_CREDIT, Reply(401), None):
        night.chat.edit = lambda answer, shown, down=down: down or {}
        run = night.end(night.runs.retry(run.id))
        assert night.scores(run) == before != set()

    night.chat.edit = without("quality")
    run = night.end(night.runs.retry(run.id))
    assert {name for _, name in night.scores(run) ^ before} == {"realism"}
    assert (run.status, night.runs.failures(run.id), run.spent) == ("done", 0, night.billed)


def test_a_reply_is_paid_for_once_and_a_lost_one_is_counted(night):
    night.chat.edit = lambda answer, shown: answer if shown else Reply(504)
    run = night.end(night.start(**ONE))
    assert (run.counts.failed, run.spent - run.possibly_spent) == (1, pytest.approx(CLIP + CALL))
    assert run.possibly_spent >= CALL

    night.chat.edit = lambda answer, shown: answer
    assert night.end(night.runs.retry(run.id)).counts.judged == 1
    assert night.chat.billed == [True, False, False]


def test_a_judge_that_keeps_failing_stops_the_buying_and_nothing_is_lost(night, monkeypatch):
    monkeypatch.setattr("auditor.store.judge_watch.FAILURES", 2)
    night.chat.edit = lambda *_: NO_CREDIT
    # The later jobs take until the judge has been heard from.
    state, first = night.videos.state, ("job-1", "job-2")
    night.videos.state = lambda id: (
        state(id) if id in first or night.runs.get("n").error else "running"
    )
    run = night.end(night.start(name="n", markets=["JP", "IN", "BR", "MY"]))
    assert (run.status, run.possibly_spent) == ("failed", 0) and "credit is too low" in run.error
    assert run.spent == night.billed <= 6 < run.counts.total

    night.chat.edit, bought = lambda answer, shown: answer, len(night.videos.jobs)
    night.videos.state = state
    run = night.end(night.runs.resume(run.id, max_cost=bought * (CLIP + VERDICT)))
    assert (run.counts.judged, run.counts.failed, len(night.videos.jobs)) == (bought, 0, bought)


def test_a_judge_that_scores_only_the_sound_is_failing_too(lab, monkeypatch):
    monkeypatch.setattr("auditor.store.judge_watch.FAILURES", 2)
    runs = lab.open(judge=f"fail = {[name for name in DIMENSIONS if name != 'audio']}").runs
    run = runs.wait(runs.submit(small()).id, 120)
    assert (run.status, run.counts.judged) == ("failed", 0) and "keeps failing" in run.error


def test_few_clips_are_bought_before_the_judges_first_score(lab, monkeypatch):
    monkeypatch.setattr("auditor.store.spending_cap.AHEAD_OF_THE_JUDGE", 2)
    auditor = lab.open(generator="hosted = true\nprice_per_clip = 1", judge="gated")
    run = auditor.runs.submit(small())
    tasks = auditor._engine._dispatcher.broker._list
    until(lambda: lab.judged and not tasks(queue_name="hosted-1", status=["ENQUEUED", "PENDING"]))
    assert len(lab.made) == 2
    lab.gate.touch()
    assert auditor.runs.wait(run.id, 120).counts.judged == PROMPTS


def test_verdicts_are_reused_only_from_the_model_that_answers_now(night):
    first = night.end(night.start(**ONE))
    assert night.end(night.runs.rejudge(first.id, judge="chat")).spent == CALL

    night.chat.model = "judge-2"
    again = night.end(night.runs.rejudge(first.id, judge="chat"))
    models = [night.runs.clip(night.clips(run)[0].id).usage.model_version for run in (first, again)]
    assert (models, again.spent) == (["judge-1", "judge-2"], CALL + VERDICT)


def test_a_run_that_only_judges_has_no_retry_for_the_generators_failures(lab):
    runs = lab.open(generator="break = 'shogi'").runs
    first = runs.wait(runs.submit(small(markets=["JP"])).id, 120)
    again = runs.wait(runs.rejudge(first.id).id, 120)
    assert (runs.failures(first.id), runs.failures(again.id), again.counts.failed) == (1, 0, 1)


@pytest.mark.parametrize("seed", range(3))
def test_no_night_overspends_or_loses_a_score(night, seed):
    chance = random.Random(seed)
    fates = ["done"] * 8 + ["refused", "failed", "garbled", "lost", "rejected", "declined"]
    moods = [without("realism")] * 4 + [without("quality")] * 3 + [without()]
    moods += [lambda *_, fault=fault: fault for fault in (NO_CREDIT, Reply(504), {})]
    night.videos.fate = lambda: chance.choice(fates)
    night.chat.edit = lambda answer, shown: chance.choice(moods)(answer, shown)
    night.chat.usage = chance.random() < 0.8
    cap, scores = chance.uniform(1, 8), set()
    run = night.start(markets=chance.sample(["JP", "IN", "BR", "MY"], 3), max_cost=cap)
    for _ in range(4):
        if chance.random() < 0.3:
            then = night.billed
            until(lambda r=run, then=then: night.billed > then or night.runs.get(r.id).finished)
            with suppress(ConflictError):
                night.runs.cancel(run.id)
        run = night.end(run)
        assert night.billed <= cap + CLIP
        assert run.spent - run.possibly_spent - 1e-6 <= night.billed <= run.spent + 1e-6
        before, scores = scores, night.scores(run)
        assert before <= scores
        cap += chance.choice([0, 2, 4])
        with suppress(ConflictError):
            run = chance.choice([night.runs.retry, night.runs.resume])(run.id, max_cost=cap)
    night.end(run)
