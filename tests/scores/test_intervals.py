import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from fumehood.scores.intervals import mean_difference, mean_share

TRIALS = 1000


def coverage(draw, truth):
    estimates = (draw() for _ in range(TRIALS))
    return sum(estimate.low <= truth <= estimate.high for estimate in estimates) / TRIALS


@pytest.mark.parametrize(("a", "b", "k"), [(0.5, 0.5, 5), (0.3, 2.7, 1)])
def test_intervals_cover_the_truth_95_times_in_100_at_100_problems(a, b, k):
    chance = np.random.default_rng(1)
    covered = coverage(lambda: mean_share(chance.binomial(k, chance.beta(a, b, 100)) / k), a / (a + b))
    assert 0.93 <= covered <= 0.97


def test_paired_intervals_cover_the_truth_95_times_in_100_at_100_problems():
    chance = np.random.default_rng(2)

    def draw():
        ease = chance.beta(0.7, 0.7, 100)
        return mean_difference((chance.binomial(5, ease + 0.2 * (1 - ease)) - chance.binomial(5, ease)) / 5)

    assert 0.93 <= coverage(draw, 0.1) <= 0.97


@pytest.mark.parametrize("problems", [1, 3, 10, 100])
def test_a_score_of_nothing_or_everything_gets_the_exact_binomial_interval(problems):
    exact = stats.binomtest(0, problems).proportion_ci().high
    nothing, everything = mean_share([0] * problems), mean_share([1] * problems)
    assert (nothing.value, nothing.low, nothing.high) == (0, 0, pytest.approx(exact))
    assert (everything.value, everything.low, everything.high) == (1, pytest.approx(1 - exact), 1)


def test_pass_or_fail_scores_get_jeffreys_interval():
    estimate = mean_share([1] * 12 + [0] * 28)
    assert [estimate.low, estimate.high] == pytest.approx(stats.beta.interval(0.95, 12.5, 28.5), abs=0.01)


def test_flips_one_way_are_clear_from_six_problems_on_as_in_a_sign_test():
    assert not mean_difference([1] * 5).excludes_zero
    assert mean_difference([1] * 6).excludes_zero


def test_a_small_gain_says_nothing_on_one_problem_and_is_clear_on_twenty():
    one = mean_difference([0.2])
    assert one.low < -0.9 < 0.9 < one.high
    assert mean_difference([0.2] * 20).excludes_zero


def test_no_difference_on_a_few_problems_is_not_proof_of_none():
    estimate = mean_difference([0] * 10)
    assert estimate.low < -0.3 < 0.3 < estimate.high


def test_no_problems_give_no_estimate():
    assert mean_share([]) is None


@settings(max_examples=40)
@given(st.lists(st.tuples(st.floats(0, 1), st.integers(1, 75)), min_size=1, max_size=30))
def test_an_interval_holds_its_estimate_and_ignores_the_order_of_problems(problems):
    values, weights = zip(*problems, strict=True)
    estimate = mean_share(values, weights)
    assert estimate.value == pytest.approx(np.average(values, weights=weights))
    assert 0 <= estimate.low <= estimate.value <= estimate.high <= 1
    assert estimate.low < estimate.high
    assert mean_share(values[::-1], weights[::-1]) == estimate
