import numpy as np
from hypothesis import given
from hypothesis import strategies as st

GHZ_U_ANGSTROM2 = 505.379
ROTATION = np.array([[2, -1, 2], [2, 2, -1], [-1, 2, 2]]) / 3
MASSES = np.array([15.9949, 1.0078, 1.0078])
WATER = np.array([[0, 0, 0], [0.757, 0.586, 0], [-0.757, 0.586, 0]]) @ ROTATION + [1.0, -2.0, 0.5]
I_A = 2 * 1.0078 * 15.9949 / MASSES.sum() * 0.586**2
I_B = 2 * 1.0078 * 0.757**2
A, B, C = GHZ_U_ANGSTROM2 / np.array([I_A, I_B, I_A + I_B])


def assert_close(actual, expected, rtol=0, atol=0):
    assert np.shape(actual) == np.shape(expected)
    np.testing.assert_allclose(actual, expected, rtol=rtol, atol=atol)


def test_water_at_low_j(candidate):
    # Independent: the closed-form levels of an asymmetric top for J = 0, 1 and 2.
    root = np.sqrt((B - C) ** 2 + (A - C) * (A - B))
    second = [2 * (A + B + C - root), A + B + 4 * C, A + 4 * B + C, 4 * A + B + C, 2 * (A + B + C + root)]
    assert_close(candidate.asymmetric_top_levels(MASSES, WATER, 2), second, rtol=1e-3)
    assert_close(candidate.asymmetric_top_levels(MASSES, WATER, 1), [B + C, A + C, A + B], rtol=1e-3)
    assert_close(candidate.asymmetric_top_levels(MASSES, WATER, 0), [0], atol=1e-6)


def test_oblate_symmetric_top(candidate):
    triangle = 0.62 * np.eye(3)
    b = GHZ_U_ANGSTROM2 / (2.014 * 0.62**2)
    expected = np.sort(b * 20 - b / 2 * np.arange(-4, 5) ** 2)
    assert_close(candidate.asymmetric_top_levels(np.full(3, 2.014), triangle, 4), expected, rtol=1e-3)


@given(j=st.integers(3, 15))
def test_mean_level_follows_the_sum_rule(candidate, j):
    levels = np.asarray(candidate.asymmetric_top_levels(MASSES, WATER, j))
    assert levels.shape == (2 * j + 1,)
    assert np.all(np.diff(levels) > -1e-6)
    assert_close(levels.mean(), (A + B + C) * j * (j + 1) / 3, rtol=1e-3)
