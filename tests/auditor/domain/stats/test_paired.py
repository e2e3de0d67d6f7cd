import numpy as np
import pytest
from scipy import stats

from auditor.domain.stats.paired import family_size, permutation, sign_flip


def test_it_matches_counting_every_choice_of_sign():
    differences = np.array([-3, -1, -2, 1, -4, -1, 0, -2, 2, -3, -1]) / 4
    counted = stats.permutation_test(
        (differences,), np.sum, permutation_type="samples", alternative="less", vectorized=True
    )
    assert sign_flip(differences) == pytest.approx((counted.pvalue, 2**-10))


@pytest.mark.parametrize(("worse", "better", "tolerance"), [(15, 3, 1e-9), (230, 170, 0.03)])
def test_on_counts_it_is_mcnemars_test(worse, better, tolerance):
    expected = stats.binomtest(better, worse + better, alternative="less").pvalue
    assert sign_flip([-1] * worse + [1] * better + [0] * 9)[0] == pytest.approx(expected, tolerance)


def test_differences_without_variance():
    assert sign_flip([-0.25] * 14)[0] == 2**-14
    assert sign_flip([0.25] * 14)[0] > 0.99
    assert sign_flip([0, -1e-17] * 20) == sign_flip([]) == (1, 1)


@pytest.mark.parametrize(("bad", "rows", "tolerance"), [(18, 30, 1e-9), (130, 400, 0.05)])
def test_skewed_differences_are_tested_by_their_own_chances(bad, rows, tolerance):
    choices = np.array([[-3, 1, 1, 1]] * bad + [[1, -3, 1, 1]] * (rows - bad) + [[0] * 4]) / 3
    p, least = permutation(choices)
    assert p == pytest.approx(stats.binom.sf(bad - 1, rows, 0.25), tolerance)
    assert least == pytest.approx(0.25**rows, abs=0)


def test_only_tests_that_could_be_significant_share_the_error():
    assert family_size([1e-9] * 20, 0.05) == 20
    assert family_size([1e-9] * 20 + [0.01, 0.5, 1] * 50, 0.05) == 20
    assert family_size([], 0.05) == 1
