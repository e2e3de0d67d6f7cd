from itertools import product

import numpy as np
import pytest

from auditor.domain.stats.sequential import against_a_drop, against_no_change
from auditor.results.gate.early import EarlyGate
from auditor.results.gate.pairing import pair
from auditor.results.gate.records import CompareOptions
from tests.support.comparing import changed, clips, dropped
from tests.support.seeding import Seeded, store_run

SCORES = ("element", "culture_score")
BEFORE = clips(40, ("JP", "IN", "BR"), SCORES)


@pytest.fixture
def night(auditor):
    """The decision, and how many prompts of each market it took."""

    def night(after, before=BEFORE, **options):
        options = CompareOptions(**options)
        ids = (store_run(auditor, None, side) for side in (after, before))
        (paired,) = pair(*(auditor._store.scores.table([each]) for each in ids), options)
        gate, tried = EarlyGate(paired, options), []
        untried = list(gate.markets)
        while chosen := (look := gate.look(untried)).next_round:
            tried += chosen
            untried = [prompt for prompt in untried if prompt not in chosen]
        markets = [gate.markets[prompt] for prompt in tried]
        return look.decision(), {market: markets.count(market) for market in markets}

    return night


def named(decision):
    return {test.market for test, outcome in decision.tests if outcome == "regression"}


def test_a_bet_gains_nothing_on_average_where_its_hypothesis_holds():
    for choices in ([0.3, -0.3], [0.6, -0.1, -0.2, -0.3]):
        turns = np.array([np.roll(choices, turn) for turn in range(len(choices))])
        assert np.exp(against_no_change(turns, [0.5, 10])).mean(axis=0) == pytest.approx(1)
    for drop, falls in product([0.2], ([-0.2], [-1, 0, 0, 0, 0], [-1, -1, -1, 1, 1])):
        assert np.exp(against_a_drop(np.array(falls), np.array(drop))).mean() == pytest.approx(1)


def test_an_unchanged_run_passes_early_having_looked_at_every_market(night):
    decision, tried = night(BEFORE)
    assert (decision.verdict, tried) == ("pass", {"JP": 18, "IN": 18, "BR": 18})


@pytest.mark.parametrize(
    "harm", [{"scores": dict.fromkeys(SCORES, 0)}, {"status": "refused"}, {"scores": {}}]
)
def test_a_collapse_is_found_before_the_other_markets_are_paid_for(night, harm):
    decision, tried = night(changed(BEFORE, "BR", **harm))
    assert (decision.verdict, named(decision)) == ("regression", {"BR"})
    assert tried == {"JP": 6, "IN": 6, "BR": 12}


def test_a_drop_gets_the_clips_and_the_least_effect_still_lets_it_through(night):
    decision, tried = night(dropped(BEFORE, market="IN"))
    assert "IN" in named(decision) and tried["JP"] == 6 < tried["IN"] < 40
    decision, tried = night(dropped(BEFORE, market="IN"), min_effect=0.3)
    assert (decision.verdict, tried["IN"]) == ("pass", 40)


def test_a_floor_is_held_against_all_of_its_market(night):
    decision, tried = night(BEFORE, floors={"IN": 0.9})
    assert (decision.verdict, tried["IN"]) == ("regression", 40)


def test_no_early_pass_hides_a_small_market_or_a_rare_score_that_collapsed(night):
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
