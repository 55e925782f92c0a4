import numpy as np

HYDROGEN = [("H", (0.0, 0.0, 0.0)), ("H", (0.0, 0.0, 0.740848))]  # 1.4 bohr
WATER = [("O", (0.0, 0.0, 0.0)), ("H", (0.866812, 0.677228, 0.0)), ("H", (-0.866812, 0.677228, 0.0))]


def assert_close(actual, expected, rtol=0, atol=0):
    assert np.shape(actual) == np.shape(expected)
    np.testing.assert_allclose(actual, expected, rtol=rtol, atol=atol)


def test_minimal_hydrogen_cannot_relax(candidate):
    # Independent: symmetry fixes the orbital, so both equal Szabo and Ostlund's 0.5782 hartree.
    energies = candidate.vertical_ionization_energy(HYDROGEN, "sto-3g")
    assert_close(energies, [0.5782 * 27.2114] * 2, atol=0.01)


def test_relaxation_lowers_the_estimate_for_water(candidate):
    energies = candidate.vertical_ionization_energy(WATER, "6-31g")
    assert_close(energies, [13.5143, 10.4397], atol=0.01)
