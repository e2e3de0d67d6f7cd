from collections import Counter
from dataclasses import fields

import numpy as np
import pytest

from auditor.domain.score_table import ScoreTable
from auditor.domain.scores import DIMENSIONS
from auditor.domain.stats.sequential import against_a_drop, against_no_change
from auditor.results.gate.early import EarlyGate
from auditor.results.gate.pairing import pair
from auditor.results.gate.records import CompareOptions
from tests.support.comparing import changed, clips, dropped
from tests.support.seeding import Seeded

SCORES = ("element", "culture_score")
BEFORE = clips(40, ("JP", "IN", "BR"), SCORES)


def table(clips):
    columns = {
        field.name: np.array([getattr(clip, field.name, None) for clip in clips], dtype=object)
        for field in fields(ScoreTable)
    }
    scores = [clip.scores if clip.status == "judged" else {} for clip in clips]
    values = np.array([[own.get(name, np.nan) for name in DIMENSIONS] for own in scores])
    statuses = np.where(np.isnan(values), "a", "s")
    return ScoreTable(**columns | {"values": values, "statuses": statuses})


def night(after, before=BEFORE, **options):
    """The decision, and how many prompts of each market it took."""
    options = CompareOptions(**options)
    (paired,) = pair(table(after), table(before), options)
    gate, tried = EarlyGate(paired, options), Counter()
    untried = list(gate.markets)
    while chosen := (look := gate.look(untried)).next_round:
        tried.update(gate.markets[prompt] for prompt in chosen)
        untried = [prompt for prompt in untried if prompt not in chosen]
    return look.decision(), tried


def named(decision):
    return {test.market for test, outcome in decision.tests if outcome == "regression"}


def test_a_bet_gains_nothing_on_average_where_its_hypothesis_holds():
    for choices in ([0.3, -0.3], [0.6, -0.1, -0.2, -0.3]):
        turns = np.array([np.roll(choices, turn) for turn in range(len(choices))])
        assert np.exp(against_no_change(turns, [0.5, 10])).mean(axis=0) == pytest.approx(1)
    for falls in ([-0.2], [-1, 0, 0, 0, 0], [-1, -1, -1, 1, 1]):
        assert np.exp(against_a_drop(np.array(falls), np.array(0.2))).mean() == pytest.approx(1)


def test_an_unchanged_run_passes_early_having_looked_at_every_market():
    decision, tried = night(BEFORE)
    assert (decision.verdict, tried) == ("pass", {"JP": 18, "IN": 18, "BR": 18})


def test_an_early_pass_does_not_stand_for_a_smaller_drop_than_it_ruled_out():
    untried = [clip.prompt_id for clip in BEFORE if int(clip.prompt_id[3:]) >= 18]
    for detect, verdict in ((0.2, "pass"), (0.1, "inconclusive")):
        options = CompareOptions(detect=detect)
        (paired,) = pair(table(BEFORE), table(BEFORE), options)
        assert EarlyGate(paired, options).look(untried).decision().verdict == verdict


@pytest.mark.parametrize(
    "harm", [{"scores": dict.fromkeys(SCORES, 0)}, {"status": "refused"}, {"scores": {}}]
)
def test_a_collapse_is_found_before_the_other_markets_are_paid_for(harm):
    decision, tried = night(changed(BEFORE, "BR", **harm))
    assert (decision.verdict, named(decision)) == ("regression", {"BR"})
    assert tried == {"JP": 6, "IN": 6, "BR": 12}


def test_a_drop_gets_the_clips_and_the_least_effect_still_lets_it_through():
    decision, tried = night(dropped(BEFORE, market="IN"))
    assert "IN" in named(decision) and tried["JP"] == 6 < tried["IN"] < 40
    decision, tried = night(dropped(BEFORE, market="IN"), min_effect=0.3)
    assert (decision.verdict, tried["IN"]) == ("pass", 40)


def test_a_floor_is_held_against_all_of_its_market():
    decision, tried = night(BEFORE, floors={"IN": 0.9})
    assert (decision.verdict, tried["IN"]) == ("regression", 40)


def test_no_early_pass_hides_a_small_market_or_a_rare_score_that_collapsed():
    small = clips(4, ("NG",), SCORES)
    decision, _ = night([*BEFORE, *changed(small, status="failed")], BEFORE + small, pooled=True)
    assert (decision.verdict, [doubt.market for doubt in decision.doubts]) == (
        "inconclusive",
        ["NG"],
    )

    def with_text(score):
        scores = dict.fromkeys(SCORES, 1) | {"text": score}
        return [*BEFORE, *(Seeded(f"sign-{i}", "JP", scores) for i in range(6))]

    decision, tried = night(with_text(0), with_text(1))
    assert (decision.verdict, tried["JP"]) == ("inconclusive", 46)


def test_one_variant_that_fell_is_found_though_another_rose():
    before = [*BEFORE, *changed(BEFORE, variant="enriched", scores=dict.fromkeys(SCORES, 0.5))]
    risen = changed(before[len(BEFORE) :], "JP", scores=dict.fromkeys(SCORES, 1))
    decision, _ = night([*dropped(BEFORE, 0.5), *risen], before)
    assert "JP" in named(decision)
