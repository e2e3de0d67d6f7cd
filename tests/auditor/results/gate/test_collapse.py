from collections import Counter
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest

from auditor.domain.scores import DIMENSIONS
from auditor.results.gate.decision import decide
from auditor.results.gate.formats import as_junit, as_markdown
from auditor.results.gate.pairing import pair
from auditor.results.gate.records import CompareOptions
from benchmarks.gate_simulation import CULTURE, MARKETS, blank
from tests.support.comparing import changed, clips

JAPAN = changed(clips(14, ("JP",)), scores={"element": 0.75})
#: Enough for the power that --pooled asks for.
OTHERS = clips(24, ("IN", "BR"))
ZEROS = changed(JAPAN, scores={"element": 0})


def lost(count, status):
    return changed(JAPAN[:count], status=status) + JAPAN[count:]


@pytest.mark.parametrize(
    "japan",
    [ZEROS[:11] + changed(JAPAN[11:], status="failed"), lost(8, "refused"), JAPAN[:3]],
    ids=["zeros and failures", "refusals", "missing"],
)
def test_a_collapse_too_small_for_any_one_test_is_a_regression(compare, japan):
    result = compare(japan + OTHERS, JAPAN + OTHERS, pooled=True, min_effect=0.9)
    assert (result.verdict, result.summary[-6:]) == ("regression", "in JP.")
    assert {clip.market for clip in result.worse_clips} <= {"JP"}


@pytest.mark.parametrize(
    ("after", "before", "said"),
    [
        (JAPAN, lost(14, "failed"), "none of its 14 prompts. The baseline has them for none"),
        (JAPAN, [], "none of its 14 prompts"),
        (lost(8, "refused"), lost(8, "refused"), "6 of its 14 prompts"),
        (lost(3, "refused")[:-2], JAPAN, "from 100% to 64.3% (3 refused, 2 missing)"),
        (ZEROS[:3], JAPAN[:3], "element collapsed from 0.75 to 0.00 (3 prompts)"),
        (
            JAPAN[:3] + changed(ZEROS[:3], seed=1),
            [clip for seed in range(3) for clip in changed(JAPAN[:3], seed=seed)],
            "element collapsed from 0.75 to 0.38",
        ),
    ],
)
def test_a_market_that_may_have_collapsed_is_named_and_cannot_pass(compare, after, before, said):
    result = compare(after + OTHERS, before + OTHERS, pooled=True)
    assert (result.verdict, [doubt.market for doubt in result.doubts]) == ("inconclusive", ["JP"])
    assert said in result.summary
    assert "### In doubt\n\n- Japan: " in as_markdown(result)
    assert said in ElementTree.fromstring(as_junit(result)).find(".//error").text


def test_a_few_lost_clips_and_a_market_left_out_on_purpose_still_pass(compare):
    assert compare(lost(3, "failed") + OTHERS, JAPAN + OTHERS, pooled=True).verdict == "pass"
    assert compare(JAPAN + OTHERS, OTHERS, pooled=True, partial=True).verdict == "pass"


def test_any_tested_dimension_can_collapse_in_one_market(compare):
    before, after = (changed(JAPAN[:8], scores={"element": 1, "realism": v}) for v in (0.9, 0))
    (doubt,) = compare(after + OTHERS, before + OTHERS, pooled=True).doubts
    assert doubt.text.startswith("realism collapsed from 0.90 to 0.00")


def test_imported_clips_that_were_never_judged_are_missing(compare):
    never = lost(14, "cancelled") + OTHERS
    result = compare(never, JAPAN + OTHERS, {"kind": "import"}, pooled=True, partial=True)
    assert (result.regressions[0].market, result.regressions[0].kind) == ("JP", "missing")
    assert "Never judged, and so missing: 14 clips of the run." in result.notes
    assert compare(never, never, {"kind": "import"}, pooled=True).verdict == "inconclusive"


def night(rng, prompts, variants, trouble):
    """Four markets. One market, or one variant of it, has a random mix of every kind of trouble."""
    table = blank(prompts, rng.integers(1, 4), variants)
    table = table.where(np.isin(table.market, MARKETS[:4]))
    values = np.full((len(table), len(DIMENSIONS)), np.nan)
    values[:, CULTURE] = rng.normal(0.75, 0.1, len(table)).clip(0, 1)
    fates = np.array(["judged", "low", "unscored", "refused", "failed", "cancelled", "missing"])
    fate = rng.choice(fates, len(table), p=[0.97, *[0.005] * 6])
    hit = (table.market == rng.choice(MARKETS[:4])) & (rng.random() < trouble)
    if rng.random() < 0.5:
        hit &= table.variant == "base"
    fate[hit] = rng.choice(fates, hit.sum(), p=rng.dirichlet([1, 0.5, *[0.2] * 5]))
    values[fate == "low"] *= rng.uniform(0, 0.5)
    values[~np.isin(fate, ["judged", "low"])] = np.nan
    status = np.where(np.isin(fate, ["low", "unscored"]), "judged", fate).astype(object)
    return replace(table, values=values, status=status).where(fate != "missing")


def delivered(table, market, variant):
    """The mean over prompts of what a user got, where a clip without a score is worth nothing."""
    own = table.where((table.market == market) & (table.variant == variant))
    worth = np.nan_to_num(own.scores("culture_score"))
    return {prompt: worth[own.prompt_id == prompt].mean() for prompt in set(own.prompt_id)}


def test_over_random_nights_a_collapsed_or_unseen_market_never_passes():
    rng, seen = np.random.default_rng(0), Counter()
    for number in range(100):
        shape = rng.integers(5, 15), rng.integers(1, 3)
        run, baseline = night(rng, *shape, trouble=0.85), night(rng, *shape, trouble=0.2)
        options = CompareOptions(pooled=True, detect=0.5, min_effect=rng.choice([0, 0.9]))
        bad = False
        for place in set(zip(baseline.market, baseline.variant, strict=True)):
            before, after = delivered(baseline, *place), delivered(run, *place)
            old = np.mean(list(before.values()))
            new = np.mean([after.get(prompt, 0) for prompt in before])
            bad |= old == 0 or (new < old / 2 and old - new > 0.25)
        verdict = decide(pair(run, baseline, options), options).verdict
        assert not (bad and verdict == "pass"), number
        seen[bad, verdict] += 1
    assert min(seen[True, "regression"], seen[True, "inconclusive"], seen[False, "pass"]) >= 5
