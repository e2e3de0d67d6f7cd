import random
from datetime import datetime, timedelta
from statistics import fmean

import pytest

from auditor import ClipFilter, InputError, NotFoundError
from auditor.results.scorecards import history
from tests.support.seeding import Seeded, store_run


def clips(level, prompts=range(14), market="JP", more=None, **fields):
    return [
        Seeded(
            f"{market}-{i}",
            market,
            {"behavior": level + (i % 7 - 3) * 0.04, **(more or {})},
            **fields,
        )
        for i in prompts
    ]


def night(auditor, day, seeded, **fields):
    at = datetime(2026, 1, 1) + timedelta(days=day)
    return store_run(auditor, fields.pop("name", f"day-{day}"), seeded, created_at=at, **fields)


def test_it_names_the_best_generator_where_it_is_weak_and_what_to_check(auditor):
    more = {"text": 0.1, "audio": "not_assessed"}
    good = clips(0.8, generator="good", more=more, intruder="chess")
    night(auditor, 1, [*good, Seeded("no", generator="good", status="refused")], screening=True)
    night(auditor, 2, clips(0.4, generator="poor"), screening=True)
    answer = auditor.scorecards.market("japan")
    assert (answer.market, answer.generator, answer.score.value) == ("JP", "good", 0.8)
    assert [(w.generator, w.name, w.certain) for w in answer.weaknesses] == [("good", "text", True)]
    assert [(check.cause, check.dimension) for check in answer.needs_a_person] == [
        ("screening", None), ("unscored", "audio"), ("flagged", None), ("intrusion", None),
    ]  # fmt: skip
    assert answer.summary[0].startswith("good is the best generator in Japan, with 0.80 (")
    assert "1 of 15 for good" in answer.summary[1]
    assert "is weak on text (0.10)" in answer.summary[2]


def test_tied_leaders_name_no_generator(auditor):
    night(auditor, 1, clips(0.7, generator="a") + clips(0.7, generator="b"))
    answer = auditor.scorecards.market("JP")
    assert (answer.generator, answer.leaders) == (None, ["a", "b"])
    assert "a and b are tied" in answer.summary[0]


def test_a_market_without_a_finished_run_says_how_to_get_one(auditor):
    night(auditor, 1, clips(0.7), status="running")
    night(auditor, 2, clips(0.7, [1]), kind="audit")
    night(auditor, 3, clips(0.7, variant="no_geo"))
    answer = auditor.scorecards.market("JP")
    assert (answer.leaders, answer.score) == ([], None)
    assert "auditor run --market JP" in answer.summary[0]
    assert (auditor.scorecards.markets().items, auditor.scorecards.overview()) == ([], None)
    with pytest.raises(NotFoundError, match="Did you mean Japan"):
        auditor.scorecards.market("Japn")


def test_a_generator_that_now_refuses_everything_does_not_keep_its_old_score(auditor):
    night(auditor, 1, clips(0.8))
    night(auditor, 2, clips(0.8, status="refused"))
    answer = auditor.scorecards.market("JP")
    assert (answer.score.value, answer.rates[0].refusal.value) == (0, 1)
    assert "14 of 14 for lab" in " ".join(answer.summary)


def test_judges_never_mix_in_a_ranking(auditor):
    night(auditor, 1, clips(0.85, generator="flattered"), judge="kind")
    night(auditor, 2, clips(0.5), judge="strict")
    answer = auditor.scorecards.market("JP")
    assert [place.generator for place in answer.leaderboard.places] == ["lab"]
    assert [(other.name, other.runs) for other in answer.other_judges] == [("kind", 1)]
    assert "To rank flattered too" in answer.notes[-1]
    assert auditor.scorecards.overview().generators == ["lab"]
    assert auditor.scorecards.market("JP", "kind").generator == "flattered"
    with pytest.raises(NotFoundError, match="strict and kind"):
        auditor.scorecards.market("JP", "nobody")


def test_a_change_of_the_judges_model_is_not_blamed_on_a_generator(auditor):
    night(auditor, 1, clips(0.8) + clips(0.7, generator="rival"), judge_model="m-05")
    night(auditor, 2, clips(0.8, market="IN"), judge_model="m-05")
    night(auditor, 3, clips(0.5) + clips(0.4, generator="rival"), judge_model="m-06")
    night(auditor, 4, clips(0.5, status="failed"), status="failed")
    cards = auditor.scorecards
    answer = cards.market("JP")
    trend, (earlier,) = answer.trends[0], answer.other_judges
    assert ([point.name for point in trend.points], trend.direction) == (["day-3", "day-4"], None)
    assert "m-05" in answer.notes[-1] and cards.market("JP", earlier.fingerprint).score.value == 0.8
    assert cards.market("IN", answer.judge.fingerprint).score.value == 0.8
    assert {run.name for run in cards.overview().runs} == {"day-3"}
    with pytest.raises(InputError, match=r"day-1 and day-3 have different models.*\(m-05; m-06\)"):
        cards.scorecard(["day-3", "day-1"])


def test_a_small_import_does_not_displace_the_judge_in_use(auditor):
    def judges():
        cards = auditor.scorecards
        answers = (cards.overview(), cards.market("JP"), *cards.markets().items)
        return {answer.judge.name for answer in answers}

    night(auditor, 1, clips(0.5) + clips(0.6, generator="rival"), judge="nightly")
    night(auditor, 2, clips(0.8, generator="theirs"), judge="sheet", kind="import")
    assert judges() == {"nightly"}
    assert auditor.scorecards.markets("sheet").items[0].generator == "theirs"
    for day in range(3, 12):
        night(auditor, day, clips(0.5), judge="successor")
    assert judges() == {"successor"}


def test_neither_a_trial_run_nor_old_clips_judged_again_replace_the_answer(auditor):
    old = night(auditor, 1, clips(0.3))
    night(auditor, 2, clips(0.8))
    night(auditor, 3, clips(0.2, [0]))
    night(auditor, 4, clips(0.2, [0]), judge="tried")
    night(auditor, 5, clips(0.3), source_id=old)
    answer = auditor.scorecards.market("JP")
    assert [(s.name, s.prompts) for s in answer.sources] == [("day-3", 1), ("day-2", 13)]
    assert {(cell.run, cell.main_run) for cell in answer.cells} == {(None, answer.runs[1].id)}
    assert answer.score.value == pytest.approx(0.8 - 0.6 / 14, abs=1e-6)
    assert [(p.name, p.at.day, p.state) for p in answer.trends[0].points] == [
        ("day-5", 2, "complete"), ("day-2", 3, "complete"), ("day-3", 4, "partial"),
    ]  # fmt: skip
    assert answer.trends[0].direction == "up"


def test_a_change_of_prompts_is_no_change_of_score(auditor):
    night(auditor, 0, clips(0.3, range(50, 64)))
    night(auditor, 1, clips(0.3))
    night(auditor, 2, clips(0.3) + clips(0.8, range(14, 28)))
    (trend,) = auditor.scorecards.market("JP").trends
    unrelated, before, now = trend.points
    assert (unrelated.value, unrelated.change, unrelated.left_out) == (None, None, {"unpaired": 14})
    assert (before.value, before.n, before.change.value, now.value) == (0.55, 14, 0, 0.55)
    assert trend.direction == "unclear"


def test_a_changed_plan_is_another_prompt(auditor):
    night(auditor, 1, clips(0.8, element="go"))
    night(auditor, 2, clips(0.3))
    (trend,) = auditor.scorecards.market("JP").trends
    assert ([point.value for point in trend.points], trend.direction) == ([None, 0.3], None)


def test_a_long_history_is_thinned_but_still_shows_a_slow_decline(auditor):
    for day in range(40):
        night(auditor, day, clips(0.85 - day / 100))
    answer = auditor.scorecards.market("JP")
    (trend,) = answer.trends
    assert (len(trend.points), trend.runs, trend.direction) == (30, 40, "down")
    assert [trend.points[i].name for i in (0, -2, -1)] == ["day-0", "day-38", "day-39"]
    assert "Since 2026-01-01, lab has got worse: -0.39" in " ".join(answer.summary)


def test_only_the_newest_generators_are_ranked(auditor, monkeypatch):
    monkeypatch.setattr(history, "MOST_GENERATORS", 2)
    for day in range(3):
        night(auditor, day, clips(0.7, generator=f"step-{day}"), generator=f"step-{day}")
    answer = auditor.scorecards.market("JP")
    assert set(answer.leaders) == {"step-1", "step-2"}
    assert "leaves out step-0" in answer.notes[-1]


def test_the_overview_and_the_list_take_each_markets_newest_run(auditor):
    first = night(auditor, 1, clips(0.3) + clips(0.6, market="ET"))
    second = night(auditor, 2, clips(0.8))
    cells = [cell for cell in auditor.scorecards.overview().cells if cell.dimension == "behavior"]
    assert [(c.market, c.value, c.run) for c in cells] == [("ET", 0.6, first), ("JP", 0.8, second)]
    listed = [(m.name, m.generator, m.score.value) for m in auditor.scorecards.markets().items]
    assert listed == [("Ethiopia", "lab", 0.6), ("Japan", "lab", 0.8)]


def places(board):
    return [(place.generator, place.rank, place.value) for place in board.places]


def test_a_refusal_delivers_nothing(auditor):
    picky = clips(0.85, generator="picky")
    picky += clips(0, range(14, 56), generator="picky", status="refused")
    night(auditor, 1, picky + clips(0.6, range(56), generator="willing"))
    cards = auditor.scorecards
    answer = cards.market("JP")
    for shown in (answer, cards.overview(), cards.scorecard(["day-1"])):
        assert places(shown.leaderboard) == [("willing", 1, 0.6), ("picky", 2, 0.2125)]
    last = answer.leaderboard.places[-1]
    assert (last.n, last.refused, last.left_out) == (56, 42, {})
    assert answer.summary[1] == "Refused clips count as 0 in the ranking: 42 of 56 for picky."
    assert cards.markets().items[0].generator == "willing"


@pytest.mark.parametrize(
    ("newest", "status", "sources"),
    [
        (clips(0.8, [0]) + clips(0, range(1, 14), status="failed"), "done", [(1, 13), (13, 0)]),
        (clips(0, status="failed"), "failed", [(0, 14), (14, 0)]),
        (clips(0, more={"behavior": "failed", "element": 1}), "done", [(0, 14), (14, 0)]),
        (clips(0.8, [0]) + clips(0, [1], status="cancelled"), "cancelled", [(1, 1), (13, 0)]),
        (clips(0.8, range(2)), "done", [(2, 0), (12, 0)]),
        (clips(0.2, range(100, 115)), "done", [(15, 0), (14, 0)]),
    ],
    ids=["most failed", "all failed", "judge failed", "stopped", "two aspects", "own prompts"],
)
def test_the_newest_run_displaces_only_what_it_has_results_for(auditor, newest, status, sources):
    night(auditor, 0, clips(0.2), generator="lab")
    night(auditor, 1, clips(0.8), generator="lab")
    night(auditor, 2, clips(0.4, generator="poor"), generator="poor")
    night(auditor, 3, newest, status=status, generator="lab")
    cards = auditor.scorecards
    answer, overview = cards.market("JP"), cards.overview()
    for shown in (answer, overview):
        assert places(shown.leaderboard) == [("lab", 1, 0.8), ("poor", 2, 0.4)]
        assert f"{sources[1][0]} prompts in day-1." in shown.notes[-1]
        assert ("Skipped" in shown.notes[-1]) == (sources[0][1] > 0)
    assert [(s.prompts, s.skipped) for s in answer.sources if s.generator == "lab"] == sources
    assert [(m.generator, m.score.value) for m in cards.markets().items] == [("lab", 0.8)]
    assert (answer.trends[0].direction, answer.trends[0].since) == (
        "up",
        answer.trends[0].points[0].run,
    )


def test_generators_without_a_shared_prompt_are_not_ranked(auditor):
    night(auditor, 1, clips(0.8) + clips(0.4, range(100, 115), generator="poor"))
    answer = auditor.scorecards.market("JP")
    assert (answer.generator, answer.leaders, answer.leaderboard.places) == (None, [], [])
    assert answer.summary[0].startswith("No generator can be ranked in Japan.")


def test_a_market_that_was_only_tried_in_vain_has_no_answer(auditor):
    night(auditor, 1, clips(0, status="cancelled"), status="cancelled")
    cards = auditor.scorecards
    assert (cards.market("JP").judge, cards.markets().items, cards.overview()) == (None, [], None)


@pytest.mark.parametrize(("judged", "state"), [(0, "failed"), (2, "failed"), (7, "partial")])
def test_a_bad_first_or_last_night_hides_no_fall(auditor, judged, state):
    def bad(level):
        return clips(level, range(judged)) + clips(0, range(judged, 14), status="failed")

    status = "done" if judged else "failed"
    night(auditor, 0, bad(0.8), status=status)
    good = night(auditor, 1, clips(0.8))
    night(auditor, 2, clips(0.5))
    answer = auditor.scorecards.market("JP")
    (trend,) = answer.trends
    assert (trend.direction, trend.since, trend.point(good).change.value) == ("down", good, -0.3)
    assert "from day-1 to day-2." in " ".join(answer.summary)

    night(auditor, 3, bad(0.5), status=status)
    answer = auditor.scorecards.market("JP")
    (trend,) = answer.trends
    assert [point.state for point in trend.points] == [state, "complete", "complete", state]
    assert trend.direction == "down"
    assert ("day-3, failed here" in " ".join(answer.summary)) == (state == "failed")


def test_new_refusals_are_a_fall(auditor):
    night(auditor, 1, clips(0.8))
    night(auditor, 2, clips(0.8, range(7)) + clips(0, range(7, 14), status="refused"))
    (trend,) = auditor.scorecards.market("JP").trends
    assert ([point.value for point in trend.points], trend.direction) == ([0.8, 0.4], "down")


def test_names_that_differ_in_case_are_one_generator_which_alone_has_no_rank(auditor):
    night(auditor, 1, clips(0.8, generator="Wan"))
    night(auditor, 2, clips(0.5, generator="wan"))
    cards = auditor.scorecards
    answer = cards.market("JP")
    assert (
        places(answer.leaderboard) == places(cards.overview().leaderboard) == [("wan", None, 0.5)]
    )
    assert ([t.direction for t in answer.trends], cards.markets().items[0].ranked) == (["down"], 1)
    assert places(cards.scorecard(["day-1", "day-2"]).leaderboard) == [("Wan", None, 0.65)]
    assert auditor.runs.clips("day-1", ClipFilter(generator="wan")).total == 14


def test_random_nights_are_ranked_on_the_latest_result_for_each_prompt(auditor):
    chance, latest = random.Random(0), {"a": {}, "b": {}}
    for day in range(16):
        maker = chance.choice("ab")
        seeded = [
            Seeded(
                str(prompt),
                scores={"behavior": chance.choice([0.25, 0.5, 1, "failed"])},
                generator=chance.choice([maker, maker.upper()]) if day % 2 else maker,
                status=chance.choice(["judged"] * 3 + ["refused", "failed", "cancelled"]),
            )
            for prompt in chance.sample(range(12), chance.choice([1, 4, 12]))
        ]
        night(auditor, day, seeded, status=chance.choice(["done", "failed", "cancelled"]))
        for clip in seeded:
            value = {"judged": clip.scores["behavior"], "refused": 0}.get(clip.status, "failed")
            if value != "failed":
                latest[maker][clip.prompt_id] = value
    gaps = [
        latest["a"][prompt] - latest["b"][prompt] for prompt in latest["a"] if prompt in latest["b"]
    ]
    for shown in (auditor.scorecards.market("JP"), auditor.scorecards.overview()):
        (lead,) = shown.leaderboard.leads
        signed = lead.value if lead.ahead.lower() == "a" else -lead.value
        assert (signed, lead.n) == (pytest.approx(fmean(gaps), abs=1e-6), len(gaps))
