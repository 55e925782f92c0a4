import numpy as np

HYDROGEN = [("H", (0.0, 0.0, 0.0)), ("H", (0.0, 0.0, 0.740848))]  # 1.4 bohr
WATER = [("O", (0.0, 0.0, 0.0)), ("H", (0.866812, 0.677228, 0.0)), ("H", (-0.866812, 0.677228, 0.0))]


def assert_close(actual, expected, rtol=0, atol=0):
    assert np.shape(actual) == np.shape(expected)
    np.testing.assert_allclose(actual, expected, rtol=rtol, atol=atol)


def test_minimal_hydrogen(candidate):
    # Independent: the two-level closed form, with Szabo and Ostlund's integrals for H2 at 1.4 bohr.
    overlap, gap, coulomb, exchange = 0.6593, 0.6703 + 0.5782, 0.6636, 0.1813
    energy = gap - coulomb + 2 * exchange
    energies, strengths = candidate.cis_excited_states(HYDROGEN, "sto-3g", 1)
    assert_close(energies, [energy * 27.2114], rtol=1e-3)
    assert_close(strengths, [energy * 1.4**2 / (3 * (1 - overlap**2))], rtol=2e-3)


def test_water_has_a_dark_second_state(candidate):
    energies, strengths = candidate.cis_excited_states(WATER, "6-31g", 4)
    assert_close(energies, [7.7148, 9.3069, 10.29, 11.7323], rtol=1e-3)
    assert_close(strengths, [0.0057, 0.0, 0.1091, 0.0216], atol=1e-3)
