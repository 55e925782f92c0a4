import math

import numpy as np
import pytest

# Independent: analytic derivatives, with tabulated two-sided values of Student's t.


def test_equal_contributions_pool_their_degrees_of_freedom(candidate):
    found = candidate.budget("sum", [3.0, 8.0], [0.2, 0.2], np.eye(2), [2, 2], 0.95)
    combined = 0.2 * math.sqrt(2)
    assert list(found) == pytest.approx([combined, 4, 2.7764 * combined], rel=2e-3)


def test_correlated_weighings_partly_cancel(candidate):
    # The net mass and the volume each contribute 0.001.
    correlation = [[1, 0.875, 0], [0.875, 1, 0], [0, 0, 1]]
    inputs = [25.0, 20.0, 10.0], [0.02, 0.02, 0.02], correlation, [math.inf, math.inf, 3]
    combined = 0.001 * math.sqrt(2)
    found = candidate.budget("net mass per volume", *inputs, 0.99)
    assert list(found) == pytest.approx([combined, 12, 3.0545 * combined], rel=2e-3)


def test_tiny_input_beside_a_zero_one(candidate):
    share = 0.1 / math.log(10)
    found = candidate.budget(
        "pH with offset", [2e-11, 0.0], [2e-12, 2 * share], np.eye(2), [1, math.inf], 0.95
    )
    combined = share * math.sqrt(5)
    assert list(found) == pytest.approx([combined, 25, 2.0595 * combined], rel=2e-3)


def test_exact_input_and_a_strongly_curved_model(candidate):
    found = candidate.budget("decay", [50.0, 1e-4, 2e4], [0.0, 3e-5, 0.0], np.eye(3), [9, 5, 9], 0.90)
    combined = 50 * math.exp(-2) * 2e4 * 3e-5
    assert list(found) == pytest.approx([combined, 5, 2.0150 * combined], rel=2e-3)


def test_beat_between_two_precisely_known_frequencies(candidate):
    found = candidate.budget("difference", [1e7, 1e7], [1e-3, 1e-3], np.eye(2), [2, 2], 0.95)
    combined = 1e-3 * math.sqrt(2)
    assert list(found) == pytest.approx([combined, 4, 2.7764 * combined], rel=2e-3)


def test_degrees_of_freedom_are_not_rounded(candidate):
    combined, dof, expanded = candidate.budget("sum", [1.0, 2.0], [0.3, 0.4], np.eye(2), [1, 1], 0.95)
    assert [combined, dof] == pytest.approx([0.5, 625 / 337], rel=2e-3)
    # The interval must hold 95% of the t density with that many degrees of freedom.
    t = np.linspace(0, expanded / combined, 2001)
    scale = math.gamma((dof + 1) / 2) / (math.gamma(dof / 2) * math.sqrt(math.pi * dof))
    assert 2 * np.trapz(scale * (1 + t**2 / dof) ** (-(dof + 1) / 2), t) == pytest.approx(0.95, abs=3e-4)
