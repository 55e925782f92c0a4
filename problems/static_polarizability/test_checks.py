import numpy as np

HYDROGEN = [("H", (0.0, 0.0, 0.0)), ("H", (0.0, 0.0, 0.740848))]  # 1.4 bohr
TILTED_WATER = [("O", (0.1, 0.2, -0.3)), ("H", (0.9, 0.7, -0.1)), ("H", (-0.6, 0.6, 0.2))]


def assert_close(actual, expected, rtol=0, atol=0):
    assert np.shape(actual) == np.shape(expected)
    np.testing.assert_allclose(actual, expected, rtol=rtol, atol=atol)


def test_minimal_hydrogen(candidate):
    # Independent: the two-level closed form, with Szabo and Ostlund's integrals for H2 at 1.4 bohr.
    overlap, gap, coulomb, exchange = 0.6593, 0.6703 + 0.5782, 0.6636, 0.1813
    parallel = 1.4**2 / (1 - overlap**2) / (gap + 3 * exchange - coulomb)
    assert_close(candidate.static_polarizability(HYDROGEN, "sto-3g"), np.diag([0, 0, parallel]), atol=0.012)


def test_off_diagonal_elements(candidate):
    expected = [[6.48, 0.5684, -0.8314], [0.5684, 3.1909, 1.301], [-0.8314, 1.301, 2.6572]]
    assert_close(candidate.static_polarizability(TILTED_WATER, "6-31g"), expected, atol=0.012)
