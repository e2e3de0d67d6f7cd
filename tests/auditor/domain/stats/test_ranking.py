from itertools import combinations

import numpy as np
import pytest
from statsmodels.stats.multitest import multipletests

from auditor.domain.stats.holm import holm
from auditor.domain.stats.ranking import rank, two_sided


def test_holm_agrees_with_statsmodels():
    p = np.random.default_rng(0).random(21) ** 4
    assert np.allclose(holm(p), multipletests(p, method="holm")[1])


def ranked(values):
    order = np.argsort(-values.mean(axis=1)).tolist()
    return rank(
        order, {(a, b): two_sided(values[a] - values[b]) for a, b in combinations(order, 2)}
    )


@pytest.mark.parametrize("generators", [2, 3, 7])
def test_one_of_equal_generators_is_rarely_called_the_best(generators):
    random = np.random.default_rng(1)
    rankings = [ranked(random.binomial(4, 0.7, (generators, 30)) / 4) for _ in range(200)]
    unbeaten = [sum(not above for above in ranking.above.values()) for ranking in rankings]
    assert unbeaten.count(1) / len(unbeaten) <= 0.06


def test_pairing_finds_a_small_lead_among_prompts_of_any_difficulty():
    random = np.random.default_rng(2)
    difficulty = random.uniform(0.1, 0.8, 40)
    ranking = ranked(difficulty + np.array([[0], [0.06], [0]]) + random.normal(0, 0.03, (3, 40)))
    assert [ranking.ranks(row) for row in range(3)] == [(2, 3), (1, 1), (2, 3)]


def test_a_clear_lead_holds_whoever_else_is_ranked():
    above_one = rank([0, 1, 2, 3], {(0, 1): 0, (2, 0): 0, (3, 0): 0})
    assert [above_one.ranks(row)[0] for row in range(4)] == [3, 4, 1, 1]
    assert rank([0, 1, 2], {(0, 1): 0, (1, 2): 0, (2, 0): 0}).order == [0, 1]
