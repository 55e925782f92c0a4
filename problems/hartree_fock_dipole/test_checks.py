import numpy as np

WATER = [("O", (0.0, 0.0, 0.0)), ("H", (0.866812, 0.677228, 0.0)), ("H", (-0.866812, 0.677228, 0.0))]
HYDROXIDE = [("O", (1.0, -2.0, 0.5)), ("H", (1.6, -2.0, 1.3))]


def assert_close(actual, expected, rtol=0, atol=0):
    assert np.shape(actual) == np.shape(expected)
    np.testing.assert_allclose(actual, expected, rtol=rtol, atol=atol)


def test_symmetric_ion_far_from_the_origin(candidate):
    # Independent: by symmetry, equilateral H3+ has no dipole about its own centre.
    atoms = [("H", (3.62, 1.0, 2.0)), ("H", (3.0, 1.62, 2.0)), ("H", (3.0, 1.0, 2.62))]
    assert_close(candidate.hartree_fock_dipole(atoms, "sto-3g", 1), [0, 0, 0], atol=0.01)


def test_water_points_towards_its_hydrogens(candidate):
    assert_close(candidate.hartree_fock_dipole(WATER, "sto-3g", 0), [0, 1.534, 0], atol=0.003)


def test_anion(candidate):
    dipole = candidate.hartree_fock_dipole(HYDROXIDE, "6-31g", -1)
    assert_close(dipole, [0.9176, 0.0, 1.2235], atol=0.01)
