from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from auditor.domain.plan import FACETS
from auditor.domain.scores import GENERAL
from auditor.errors import InputError
from auditor.results.gate.formats import as_markdown
from auditor.results.gate.records import CompareOptions
from benchmarks import gate_simulation
from tests.support.comparing import changed, clips, dropped
from tests.support.seeding import Seeded


def found(comparison):
    return {(cell.market, cell.dimension, cell.kind) for cell in comparison.regressions}


def test_identical_runs_pass_given_enough_prompts_and_say_how_many_otherwise(compare):
    assert compare(clips(), clips()).verdict == "pass"
    few = compare(clips(12), clips(12))
    assert few.verdict == "inconclusive"
    assert f"{few.prompts_needed} prompts" in few.summary
    assert compare(clips(few.prompts_needed), clips(few.prompts_needed)).verdict == "pass"


def test_a_drop_without_variance_is_named_with_its_clips(compare):
    result = compare(dropped(clips(12)), clips(12))
    first = result.regressions[0]
    assert result.verdict == "regression"
    assert (first.market, first.dimension, first.delta, first.n) == ("JP", "element", -0.25, 12)
    assert first.low < -0.25 < first.high < 0
    assert "IN" not in {cell.market for cell in result.regressions}
    assert result.worse_total == 12
    assert {(clip.market, clip.delta) for clip in result.worse_clips} == {("JP", -0.25)}


def test_a_gain_is_no_regression(compare):
    assert compare(clips(), dropped(clips(), market=None)).verdict == "pass"


@pytest.mark.parametrize("dimension", GENERAL)
def test_what_leaves_culture_aside_is_tested_pooled(compare, dimension):
    before = clips(12, dimensions=("element", dimension))
    after = dropped(before, dimension=dimension)
    assert found(compare(after, before)) == {("all", dimension, "score")}


def test_a_pass_never_rests_on_other_scores_for_want_of_cultural_ones(compare):
    only = clips(dimensions=("quality",))
    assert "No score that a pass can rest on" in compare(only, only).summary
    broken = changed(clips(), scores={"element": "failed", "subject": 0.5})
    assert compare(broken, broken).verdict == "inconclusive"


def test_small_markets_are_untested_but_count_in_the_pool(compare):
    before = clips(11)
    result = compare(dropped(before, market=None), before)
    assert found(result) == {("all", "element", "score")}
    assert [(cell.market, cell.n) for cell in result.untested] == [("IN", 11), ("JP", 11)]
    assert compare(before, before).verdict == "inconclusive"
    assert compare(before, before, pooled=True).verdict == "pass"
    assert compare(before, before, pooled=True, detect=0.05).verdict == "inconclusive"


def test_the_minimum_effect_filters_the_observed_drop(compare):
    before = clips()
    after = dropped(before, by=0.05)
    assert found(compare(after, before, min_effect=0.05)) == {("JP", "element", "score")}
    filtered = compare(after, before, min_effect=0.06)
    assert filtered.verdict == "pass"
    assert any("let through 2 significant drops" in note for note in filtered.notes)


@pytest.mark.parametrize(("status", "kind"), [("refused", "refusals"), ("failed", "failures")])
def test_a_checkpoint_that_draws_nothing_is_a_regression(compare, status, kind):
    result = compare(changed(clips(), status=status), clips(), min_effect=0.5)
    assert found(result) == {(market, kind, kind) for market in ("JP", "IN", "all")}
    assert {(clip.lost, clip.run) for clip in result.worse_clips} == {(kind, None)}
    assert "NaN" not in result.model_dump_json()


def test_refusals_that_the_baseline_had_too_are_no_regression(compare):
    some = [replace(c, status="refused") if i % 3 == 0 else c for i, c in enumerate(clips(36))]
    assert compare(some, some).verdict == "pass"


@pytest.mark.parametrize("status", ["failed", "not_applicable", "not_assessed"])
def test_newly_unscored_values_are_a_regression(compare, status):
    before = clips(dimensions=("element", "audio"))
    after = [replace(clip, scores=clip.scores | {"audio": status}) for clip in before]
    result = compare(after, before)
    assert ("JP", "audio", "unscored") in found(result)
    assert (result.worse_clips[0].dimension, result.worse_clips[0].lost) == ("audio", "unscored")


def test_part_of_the_baseline_passes_only_when_that_is_meant(compare):
    part = clips(markets=("JP",))
    assert ("IN", "missing", "missing") in found(compare(part, clips()))
    meant = compare(part, clips(), partial=True)
    assert meant.verdict == "pass"
    assert "The run lacks 20 of the baseline's 40 prompts." in meant.notes
    assert "--partial" in " ".join(compare(clips()[1:], clips()).notes)
    assert compare(clips(), clips() + clips(variant="no_geo")).verdict == "regression"


def test_culture_score_compares_only_the_facets_that_both_sides_have(compare):
    before = changed(clips(), scores={"identity": 0.5, "context": 0.5})
    after = changed(clips(), scores={"identity": 0.5, "context": 0.5, "behavior": 0.0})
    result = compare(after, before)
    assert result.verdict == "pass"
    assert {cell.delta for cell in result.cells if cell.dimension == "culture_score"} == {0}


def test_a_culture_score_below_its_facets_stays_there_when_the_facets_differ(compare):
    before = changed(clips(12, ("JP",)), scores={"identity": 0.8, "context": 0.8})
    after = changed(before, scores=dict.fromkeys(FACETS, 0.8) | {"culture_score": 0.1})
    (cell,) = compare(after, before).regressions
    assert (cell.dimension, cell.delta) == ("culture_score", -0.7)


def test_power_is_asked_of_culture_score_or_else_of_the_dimensions_present(compare):
    def asked(runs):
        return {each.dimension for each in compare(runs, runs).power}

    assert asked(clips(3, dimensions=(*FACETS, "element"))) == {"culture_score"}
    some_text = [*clips(3, dimensions=("element", "audio")), *clips(1, ("BR",), ("text",))]
    assert asked(some_text) == {"element", "audio"}


def test_seeds_are_averaged_and_never_counted_as_prompts(compare):
    before = [clip for seed in range(5) for clip in clips(4, seed=seed)]
    result = compare(dropped(before, market=None), before)
    assert result.verdict == "inconclusive"
    assert (result.matchups[0].prompts, result.matchups[0].clips) == (8, 40)


def test_equal_seeds_pair_first(compare):
    low, high = dropped(clips(6, seed=1), market=None), clips(6, seed=2)
    assert compare(low + high, high + low).worse_total == 0
    assert compare(dropped(clips(12, seed=7)), clips(12, seed=2)).verdict == "regression"


def test_spare_seeds_count_on_either_side(compare):
    one = clips(12, ("JP",))
    zeros = [c for seed in (1, 2, 3) for c in changed(one, scores={"element": 0}, seed=seed)]
    more = compare(one + zeros, one)
    assert (more.regressions[0].run.value, more.regressions[0].n) == (0.1875, 12)
    assert more.worse_total == 36
    fewer = compare(
        changed(zeros[:12], seed=0),
        changed(zeros[:12], seed=0) + changed(one, seed=1) + changed(one, seed=2),
    )
    assert (fewer.verdict, fewer.regressions[0].baseline.value) == ("regression", 0.5)
    assert fewer.worse_total == 12
    refused = compare(one + changed(zeros, status="refused"), one)
    assert found(refused) == {("JP", "refusals", "refusals")}


def test_one_clip_against_several_is_tested_exactly_despite_its_skew(compare):
    # Each prompt has one bad clip in four. In 8 of 16 it is the run's only clip.
    every = [
        Seeded(f"p{i}", scores={"element": float(seed != i % 2)}, seed=seed)
        for i in range(16)
        for seed in range(4)
    ]
    (cell,) = compare(every[::4], [clip for clip in every if clip.seed]).cells
    assert cell.p == pytest.approx(stats.binom.sf(7, 16, 0.25))


def test_a_variant_that_falls_is_not_hidden_by_others_that_rise(compare):
    base = changed(clips(14, ("JP",)), scores={"element": 0.75})
    others = changed(base, variant="no_geo") + changed(base, variant="enriched")
    result = compare(dropped(base) + dropped(others, by=-0.25), base + others)
    assert [(cell.variant, cell.delta) for cell in result.regressions] == [("base", -0.25)]
    assert {clip.variant for clip in result.worse_clips} == {"base"}
    assert "Japan (base): element went from 0.75 to 0.50" in as_markdown(result)
    everywhere = compare(dropped(base + others), base + others)
    assert [cell.variant for cell in everywhere.regressions] == [None]


def test_generators_pair_by_name_only_where_there_is_a_choice(compare):
    old, other = clips(generator="old"), clips(generator="other")
    new = dropped(clips(generator="new"))
    assert compare(new, old).verdict == "regression"
    both = compare(other + new, old + other)
    pairs = {(each.generator, each.baseline_generator) for each in both.matchups}
    assert pairs == {("new", "old"), ("other", "other")}
    assert {cell.generator for cell in both.regressions} == {"new"}
    assert {cell.kind for cell in compare(other, old + other).regressions} == {"missing"}
    assert compare(other + new, old + other, generator="other").verdict == "pass"
    with pytest.raises(InputError, match="--baseline-generator"):
        compare(new, old + other)
    assert compare(new, old + other, baseline_generator="old").verdict == "regression"


def test_a_floor_holds_whatever_the_baseline_scored(compare):
    same = clips(21)
    assert compare(same, same, floors={"Japan": 0.75, "all:element": 0.5}).verdict == "pass"
    (cell,) = compare(same, same, floors={"Japan": 0.8}).regressions
    assert (cell.market, cell.kind, cell.delta) == ("JP", "floor", -0.05)
    assert compare(same, same, floors={"JP:audio": 0.1}).verdict == "inconclusive"
    with pytest.raises(InputError, match="BR has a floor, but is in neither run"):
        compare(same, same, floors={"BR": 0.5})


@pytest.mark.parametrize(
    ("scored", "rest", "verdict"),
    [
        (1, "not_applicable", "inconclusive"),
        (6, "not_applicable", "pass"),
        (6, "failed", "inconclusive"),
    ],
)
def test_a_floor_is_not_met_on_a_few_scores(compare, scored, rest, verdict):
    same = [
        replace(clip, scores=clip.scores | {"text": 0.9 if i < scored else rest})
        for i, clip in enumerate(clips(markets=("JP",)))
    ]
    assert compare(same, same, floors={"JP:text": 0.5}).verdict == verdict


def test_prompts_without_a_market_are_tested_pooled(compare):
    before = clips(markets=(None,), dimensions=("subject",))
    assert compare(before, before).verdict == "pass"
    after = dropped(before, market=None, dimension="subject")
    assert found(compare(after, before)) == {("all", "subject", "score")}


def test_a_screening_judge_is_noted(compare):
    assert "screening" in compare(clips(2), clips(2), {"screening": True}).notes[0]
    assert compare(clips(2), clips(2)).notes == []


def test_the_simulation_catches_a_drop_and_rarely_cries_wolf():
    def rates(**world):
        rng = np.random.default_rng(0)
        noisy = gate_simulation.World(56, five_levels=True, **world)
        return gate_simulation.verdicts(noisy, 20, rng, CompareOptions())

    assert rates()["pass"] >= 0.8
    assert rates(dropped=1)["named"] >= 0.7


def test_one_prompt_is_not_said_to_show_no_regression_and_its_wrong_element_is_shown(compare):
    wrong, right = ([Seeded("p", scores={"context": 0.9, "element": value})] for value in (0, 1))
    result = compare(wrong, right)
    assert result.summary.startswith("Too few prompts are paired")
    assert [(clip.dimension, clip.delta) for clip in result.worse_clips] == [("element", -1)]
