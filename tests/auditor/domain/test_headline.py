import numpy as np
import pytest

from auditor import DIMENSIONS, Probe, ProbeVerdict, Targets, Verdicts
from auditor.domain.dimensions import in_groups
from auditor.domain.headline import settled
from auditor.domain.plan import Element
from auditor.domain.scores import ElementVerdict, collect, scored, unscored
from auditor.domain.shared_facets import comparable
from auditor.domain.stats.conformal import Thresholds, thresholds

PROBES = {
    "dress": Probe(dimension="identity", question="dress", expect="e"),
    "board": Probe(dimension="context", question="board", expect="e"),
    "setting": Probe(dimension="context", question="setting", expect="e", general=True),
    "beer": Probe(dimension="context", question="beer", expect="e", forbids="beer"),
}
TARGETS = Targets(prompt="p", subject="s", market="JP", element="shogi", probes=[*PROBES.values()])
NO_ELEMENT = "not_applicable"


def score(value):
    if isinstance(value, str):
        return unscored(value, "as given")
    return scored(value, target="t", evidence="e", times=[0], sources=["test"])


def judged(element, kimono=None, **probes):
    scores = dict.fromkeys(in_groups("cultural", "prompt", "picture"), score(1))
    asked = [
        ProbeVerdict(
            **dict(score(value)),
            **PROBES[name].model_dump(include={"dimension", "question", "forbids"}),
        )
        for name, value in probes.items()
    ]
    said, targets = collect(scores | {"element": score(element)}, asked, ()), TARGETS
    if kimono is not None:
        targets = targets.model_copy(update={"other_elements": (Element(name="kimono"),)})
        further = ElementVerdict(**dict(score(kimono)), name="kimono")
        said = said.model_copy(update={"elements": (further,)})
    once = settled(said, targets)
    assert settled(once, targets) == once
    both = (once.scores[name] for name in ("culture_score", "facet_mean"))
    return tuple(one.status if one.value is None else one.value for one in both)


@pytest.mark.parametrize(
    ("given", "headline", "mean"),
    [
        ({"element": 1, "dress": 1, "board": 0.6}, 0.8, 0.8),
        ({"element": 0.01, "dress": 1, "board": 0.6}, 0.01, 0.8),
        ({"element": 1, "kimono": 0.25, "dress": 1}, 0.25, 1),
        ({"element": 1, "dress": 1, "board": 1, "beer": 0}, 0, 0.75),
        ({"element": 1, "dress": 1, "beer": 0.6}, 1, 1),
        ({"element": 0.8, "setting": 0.3}, 0.8, 0.3),
        ({"element": 0.8}, 0.8, "not_applicable"),
        ({"element": NO_ELEMENT, "setting": 1}, "not_assessed", 1),
        ({"element": NO_ELEMENT, "setting": 1, "dress": 0.5}, 0.5, 0.75),
        ({"element": NO_ELEMENT, "setting": 1, "board": 0.5}, 0.75, 0.75),
        ({"element": "failed", "dress": 1}, "failed", 1),
        ({"element": 1, "dress": 1, "beer": "failed"}, "failed", 1),
        ({"element": 1, "dress": "failed"}, "failed", "failed"),
        ({"element": 0, "dress": "failed"}, 0, "failed"),
    ],
)
def test_the_headline_is_no_better_than_the_elements_and_never_the_setting_alone(
    given, headline, mean
):
    assert judged(**given) == (headline, mean)


def test_a_judge_that_knows_only_twelve_dimensions_is_held_to_its_element_too():
    twelve = {name: score(0.9) for name in DIMENSIONS if name != "facet_mean"}
    scores = settled(Verdicts(scores=twelve | {"element": score(0.1)}), TARGETS).scores
    assert (scores["culture_score"].value, scores["facet_mean"].value) == (0.1, 0.9)


@pytest.mark.parametrize(
    ("one", "other", "compared"),
    [
        ((0.2, 0.8, 1, 0.5), (None, 0.8, 1, 0.8), [0.8, 0.8]),
        ((0.2, 0.8, 0.1, 0.1), (None, 0.8, 1, 0.8), [0.1, 0.8]),
        ((0.2, 0.8, 0.6, 0.5), (None, 0.8, 1, 0.8), [0.6, 0.8]),
        ((0.7, None, 0.9, 0.7), (None, None, 0.1, 0.1), [0.7, 0.1]),
    ],
)
def test_leaving_a_facet_out_of_a_comparison_never_undoes_the_hold(one, other, compared):
    names = ("identity", "context", "element", "culture_score")
    rows = [dict(zip(names, side, strict=True)) | {"facet_mean": 0.5} for side in (one, other)]
    sides = np.array([[[row.get(name) for name in DIMENSIONS]] for row in rows], dtype=float)
    assert comparable(sides)[:, 0, DIMENSIONS.index("culture_score")].tolist() == compared


def test_conformal_thresholds_hold_their_risk_on_new_clips():
    random, missed = np.random.default_rng(0), []
    for _ in range(400):
        right, wrong = random.normal([[2], [0]], size=(2, 159))
        marks = thresholds(right[:59].tolist(), wrong[:59].tolist(), 0.05)
        missed.append([np.mean(right[59:] <= marks.fix), np.mean(wrong[59:] >= marks.clear)])
    assert np.mean(missed, axis=0) == pytest.approx([0.05, 0.05], abs=0.006)
    assert thresholds([1.0] * 18, [0.0] * 99, 0.05) is None
    assert [Thresholds(-1, 3).score(reading) for reading in (-1, 1, 3)] == [0.25, 0.5, 0.75]
