import json

import numpy as np
import pytest

from auditor import Finding, InputError
from auditor.domain.bank import ASPECTS
from auditor.domain.norms import Norm, NormVerdict, Seen
from auditor.domain.stats.intervals import mean_interval
from auditor.results.scorecards import history
from auditor.results.scorecards.cells import CATEGORIES
from tests.support.seeding import Seeded, plan_of, store_run, verdicts_of


def clips(level, prompts=range(14), dimension="behavior", market="JP", **fields):
    """Prompts of varied difficulty, whose mean over any seven in a row is `level`."""
    return [
        Seeded(f"{market}-{i}", market, {dimension: level + (i % 7 - 3) * 0.04}, **fields)
        for i in prompts
    ]


def card_of(auditor, seeded, **fields):
    card = auditor.scorecards.scorecard([store_run(auditor, None, seeded, **fields)])
    json.dumps(card.model_dump(), allow_nan=False, default=str)
    return card


def only(rows, **wanted):
    (row,) = [r for r in rows if all(getattr(r, key) == value for key, value in wanted.items())]
    return row


def test_a_prompt_counts_once_however_many_seeds_it_has_and_only_base_counts(auditor):
    seeds = [Seeded("a", scores={"behavior": 1}, seed=seed) for seed in range(3)]
    others = [
        Seeded("b", scores={"behavior": 0}),
        Seeded("b", "JP", {"behavior": 1}, variant="enriched"),
    ]
    cell = only(card_of(auditor, seeds + others).cells, dimension="culture_score")
    assert (cell.value, cell.n, cell.low) == (0.5, 2, mean_interval([1, 0]).low)


def test_a_figure_says_what_it_leaves_out_and_why(auditor):
    unscored = ("not_applicable", "not_assessed", "failed")
    gaps = [Seeded(why, scores={"element": why}) for why in unscored]
    gaps += [Seeded(f"is-{s}", status=s) for s in ("refused", "failed", "ready", "cancelled")]
    card = card_of(auditor, clips(0.6, dimension="element") + gaps, status="running")
    cell = only(card.cells, dimension="element")
    assert (cell.value, cell.n) == (0.6, 14)
    assert cell.left_out == dict.fromkeys(
        (*unscored, "refused", "clip_failed", "pending", "cancelled"), 1
    )
    rates = only(card.markets[0].rates)
    assert (rates.clips, rates.refused, rates.failed, rates.refusal.n) == (19, 1, 1, 19)
    assert rates.refusal.low < rates.refusal.value == pytest.approx(1 / 19, abs=1e-6)
    assert card.partial
    assert "still running, with 17 of 21 clips judged" in card.notes[0]


def test_one_clip_has_no_interval(auditor):
    card = card_of(auditor, clips(0.6, [3]))
    assert {(cell.value, cell.low, cell.high) for cell in card.cells} == {(0.6, None, None)}
    assert all(cell.reason for cell in card.cells)
    assert not card.partial
    assert only(card.dispersion).value is None


@pytest.mark.parametrize("status", ["pending", "refused"])
def test_a_run_without_any_score_says_so(auditor, status):
    card = card_of(auditor, clips(0.6, status=status))
    assert card.summary[0] == "Nothing has been scored."
    assert card.markets[0].rates[0].refused == (14 if status == "refused" else 0)


def test_a_run_without_clips_or_markets_still_has_a_scorecard(auditor):
    assert card_of(auditor, []).clips == 0
    card = card_of(auditor, clips(0.7, dimension="subject", market=None, aspect=None))
    assert (card.headline, card.cells, card.markets) == ("subject", [], [])
    assert only(card.overall).value == 0.7


def test_an_import_gets_the_headline_that_it_has_and_is_marked(auditor):
    card = card_of(auditor, clips(0.6, dimension="element"), kind="import")
    assert (card.headline, card.dimensions) == ("element", ["element"])
    assert not card.judge.has_evidence
    assert "The headline is element" in " ".join(card.notes)
    assert "no evidence" in " ".join(card.notes)


def test_a_screening_judge_and_a_run_without_base_clips_are_labelled(auditor):
    card = card_of(auditor, clips(0.6, variant="enriched"), screening=True)
    assert (card.variant, card.judge.screening) == ("enriched", True)
    assert "screening judge" in card.notes[0]
    assert "no base clip" in card.notes[1]


def test_aspects_fall_into_three_categories(auditor):
    assert [aspect for own in CATEGORIES.values() for aspect in own] == list(ASPECTS)
    seeded = clips(0.3, range(7), aspect="wedding", domain="family")
    seeded += clips(0.5, range(7, 14), aspect="funeral") + clips(0.8, range(14, 21), aspect="food")
    card = card_of(auditor, seeded)

    def means(cells):
        return [(c.group, c.value, c.n) for c in cells if c.dimension == "behavior"]

    assert means(card.categories) == [("material culture", 0.8, 7), ("ritual", 0.4, 14)]
    assert means(card.domains) == [("family", 0.3, 7)]
    assert [group for group, _, _ in means(card.aspects)] == ["food", "wedding", "funeral"]


def test_generators_are_ranked_on_shared_prompts_with_ties_as_ties(auditor):
    easy = clips(0.88, range(14, 42), generator="padded")
    seeded = clips(0.4, generator="padded") + easy + clips(0.6, generator="a")
    seeded += clips(0.6, generator="b") + clips(0.88, [99], generator="stranger")
    board = card_of(auditor, seeded).leaderboard
    assert [(p.generator, p.rank, p.worst_rank, p.value) for p in board.places] == [
        ("a", 1, 2, 0.6), ("b", 1, 2, 0.6), ("padded", 3, 3, 0.4),
    ]  # fmt: skip
    assert (board.leaders, board.prompts, board.places[0].tied_with) == (["a", "b"], 14, ["b"])
    assert board.places[2].left_out == {"unpaired": 28}
    assert only(board.leads, ahead="a", behind="padded").value == pytest.approx(0.2)
    assert only(board.unranked).generator == "stranger"


def test_culture_scores_compare_only_on_the_facets_that_both_have(auditor):
    def side(scores, **fields):
        return [Seeded(str(i), scores=scores, **fields) for i in range(14)]

    both, one = {"identity": 0.1, "context": 0.9}, {"context": 0.9}
    card = card_of(
        auditor,
        side(both, generator="a")
        + side(one, generator="b")
        + side(one, generator="a", variant="no_geo"),
    )
    assert [(place.value, place.rank) for place in card.leaderboard.places] == [(0.9, 1), (0.9, 1)]
    assert only(card.effects, market=None, dimension="culture_score").value == 0


@pytest.mark.parametrize("fault", [{"element": 0.2, "facet_mean": 0.2}, {"identity": 0.8}])
def test_leaving_a_facet_out_never_lifts_a_culture_score_that_is_held_down(auditor, fault):
    held = {"identity": 0, "context": 0.4, "culture_score": 0.2} | fault
    sides = {"held": held, "sound": {"context": 0.3}}
    seeded = [Seeded(str(i), "JP", own, name) for name, own in sides.items() for i in range(14)]
    (lead,) = card_of(auditor, seeded).leaderboard.leads
    assert (lead.ahead, lead.value) == ("sound", pytest.approx(0.1))


@pytest.mark.parametrize(
    ("scores", "prompts"),
    [
        ({"identity": 0.1}, range(14)),
        ({"identity": 0.5}, range(14)),
        ({"identity": 1}, range(14)),
        ({"element": 0.9}, range(100)),
        ({"identity": 0.9, "context": 0.9}, range(6, 20)),
    ],
)
def test_a_third_generator_never_changes_how_two_others_compare(auditor, scores, prompts):
    # The lead rests on six prompts, and is only just clear.
    a = [{"identity": 0.2, "context": 1 if i < 6 else 0.8} for i in range(14)]
    two = [Seeded(str(i), "JP", own, "a") for i, own in enumerate(a)]
    two += [Seeded(str(i), "JP", {"identity": 0.8, "context": 0.2}, "b") for i in range(14)]
    third = [Seeded(str(i), "JP", scores, "c") for i in prompts]
    before, after = (card_of(auditor, seeded).leaderboard for seeded in (two, two + third))
    assert not before.leads[0].tied
    assert before.leads[0] in after.leads
    first, second = (place for place in after.places if place.generator != "c")
    assert [(p.generator, p.value) for p in (first, second)] == [
        (p.generator, p.value) for p in before.places
    ]
    assert first.rank < second.rank


def test_dispersion_says_whether_markets_differ(auditor):
    alike = clips(0.6, generator="a") + clips(0.63, market="ET", generator="a")
    apart = clips(0.8, generator="b") + clips(0.3, market="ET", generator="b")
    card = card_of(auditor, alike + apart + clips(0.2, [1], market="NG", generator="a"))
    a, b = (only(card.dispersion, generator=name) for name in "ab")
    assert (a.value, a.low, a.differ, a.too_few) == (0.03, 0, False, ["NG"])
    assert (b.value, b.best, b.worst, b.differ) == (0.5, "JP", "ET", True)


def test_the_drop_uses_clips_that_have_both_scores(auditor):
    scores = {"subject": 0.9, "action": 0.7, "behavior": 0.4}
    seeded = [Seeded(str(i), scores=scores) for i in range(20)]
    seeded += [Seeded("x", scores={"behavior": 1}, aspect="food")]
    seeded += [Seeded("y", scores={"subject": 0, "behavior": 0}, aspect="dance")]
    card = card_of(auditor, seeded)
    drop = only(card.drops, aspect="game")
    assert (drop.semantic, drop.cultural, drop.value, drop.relative.value) == (0.8, 0.4, 0.4, 0.5)
    assert drop.relative.low < 0.5 < drop.relative.high
    assert only(card.drops, aspect=None).left_out == {"unpaired": 1}
    assert only(card.drops, aspect="dance").relative.value is None


@pytest.mark.parametrize(
    ("quality", "verdict"), [(0.9, "disagrees"), (0.3, "agrees"), (0.6, "unclear")]
)
def test_quality_disagrees_only_where_both_rankings_are_clear(auditor, quality, verdict):
    sides = {"a": {"behavior": 0.8, "quality": 0.6}, "b": {"behavior": 0.4, "quality": quality}}
    seeded = [Seeded(str(i), "JP", own, name) for name, own in sides.items() for i in range(12)]
    ranking = card_of(auditor, seeded).quality
    assert ranking.verdict == verdict
    assert [r.better_looking for r in ranking.reversals] == ["b"] * (verdict == "disagrees")


def test_effects_pair_by_prompt_and_seed_and_only_where_geography_pairs(auditor):
    seeded = clips(0.6) + clips(0.5, variant="no_geo") + clips(0.8, variant="enriched")
    seeded += clips(0.2, variant="no_geo", seed=1)
    plan = plan_of(Seeded("duck")).model_copy(update={"geography_pair": False})
    for variant, value in (("base", 0.8), ("no_geo", 0), ("enriched", 1)):
        seeded.append(Seeded("duck", scores={"behavior": value}, variant=variant, plan=plan))
    effects = [e for e in card_of(auditor, seeded).effects if e.dimension == "culture_score"]
    reliance = only(effects, effect="geography_reliance", market=None)
    assert (reliance.value, reliance.n) == (pytest.approx(0.1), 14)
    assert reliance.left_out == {"unpaired": 14, "not_applicable": 2}
    gain = only(effects, effect="enrichment_gain", market="JP")
    assert (gain.value, gain.n) == (pytest.approx(0.2), 15)


def test_a_market_lists_its_intrusions_and_worst_clips(auditor):
    seeded = clips(0.7, range(7)) + clips(0.2, [7, 8], intruder="chess")
    seeded += clips(0.2, [7], intruder="The Chess.", seed=1)
    stray = Finding(dimension="consistency", text="A sombrero.", intruder="sombrero")
    said = verdicts_of(clips(0.7)[0]).model_copy(update={"findings": (stray,)})
    market = card_of(auditor, [*seeded, Seeded("hat", verdicts=said)]).markets[0]
    assert [(i.text, i.clips, i.prompts, i.rate.value) for i in market.intrusions] == [
        ("chess for shogi", 3, 2, 0.2), ("sombrero in a scene with shogi", 1, 1, 0.1),
    ]  # fmt: skip
    first, second, *_ = market.worst_clips
    assert (first.prompt_id, first.score, second.prompt_id) == ("JP-7", 0.08, "JP-8")
    assert first.finding == "Looks like chess, not shogi."


def test_norm_violations_count_only_clips_in_which_a_norm_was_observed(auditor):
    norm, seen = Norm(id="jp-shoes", text="Shoes come off."), [Seen(what="shoes", time=1)]
    seeded = clips(0.7, range(6))
    for clip, conduct in zip(
        seeded, ["violated", *["adhered"] * 3, "not_observable"], strict=False
    ):
        verdict = NormVerdict(norm=norm, verdict=conduct, reason="as seen", nonverbal=seen)
        clip.verdicts = verdicts_of(clip).model_copy(update={"norms": (verdict,)})
    market = card_of(auditor, seeded).markets[0]
    rate, worst = only(market.violations), only(market.violated_norms)
    assert (rate.value, rate.n, rate.left_out) == (0.25, 4, {"not_applicable": 2})
    assert (worst.text, worst.value, worst.clips) == ("Shoes come off.", 0.25, 1)


def test_runs_combine_under_one_judge_and_one_plan(auditor):
    store_run(auditor, "a", clips(0.8, generator=None))
    store_run(auditor, "b", clips(0.4, generator=None))
    store_run(auditor, "judged", clips(0.4), judge="other")
    store_run(auditor, "planned", clips(0.4, element="go"))
    store_run(auditor, "checked", clips(0.4, [1]), kind="check")
    card = auditor.scorecards.scorecard(["a", "b", "a"])
    assert (card.generators, card.clips, card.leaderboard.leaders) == (["a", "b"], 28, ["a"])
    for other, message in {
        "judged": "runs rejudge",
        "planned": "hash differs for 14",
        "checked": "is a check",
    }.items():
        with pytest.raises(InputError, match=message):
            auditor.scorecards.scorecard(["a", other])


def test_one_generators_runs_are_averaged_by_prompt_with_a_note(auditor):
    runs = [store_run(auditor, None, clips(level)) for level in (0.8, 0.4)]
    card = auditor.scorecards.scorecard(runs)
    cell = only(card.cells, dimension="behavior")
    assert (cell.value, cell.n, cell.run) == (0.6, 14, None)
    assert "several runs" in " ".join(card.notes)


def test_ragged_runs_give_only_numbers_inside_their_intervals(auditor, monkeypatch):
    monkeypatch.setattr(history, "_READ_WHOLE", 0)
    random = np.random.default_rng(0)

    def pick(*choices):
        return choices[random.integers(len(choices))]

    def estimates(value):
        if isinstance(value, dict) and "low" in value:
            yield value
        for inner in (
            value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
        ):
            yield from estimates(inner)

    for _ in range(15):
        names = ("identity", "context", "element", "subject", "quality")
        seeded = [
            Seeded(
                str(prompt := int(random.integers(12))),
                market=("JP", "ET", None)[prompt % 3],
                scores={name: pick(0, 0.5, 1, "failed", "not_applicable") for name in names},
                generator=pick("a", "b", None),
                variant=pick("base", "base", "no_geo", "enriched"),
                seed=pick(0, None),
                status=pick("judged", "judged", "judged", "refused", "pending"),
            )
            for _ in range(pick(1, 4, 60))
        ]
        for one in estimates(card_of(auditor, seeded).model_dump()):
            assert (
                one["reason"] if one["low"] is None else one["low"] <= one["value"] <= one["high"]
            )
        json.dumps(auditor.scorecards.market("JP").model_dump(), allow_nan=False, default=str)
        assert {item.market for item in auditor.scorecards.markets().items} <= {"JP", "ET"}
        auditor.scorecards.overview()
