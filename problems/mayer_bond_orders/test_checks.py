import numpy as np

HYDROGEN = [("H", (0.0, 0.0, 0.0)), ("H", (0.0, 0.0, 0.740848))]  # 1.4 bohr
WATER = [("O", (0.0, 0.0, 0.0)), ("H", (0.866812, 0.677228, 0.0)), ("H", (-0.866812, 0.677228, 0.0))]
AMINO_RADICAL = [("H", (0.8, 0.63, 0.0)), ("N", (0.0, 0.0, 0.0)), ("H", (-0.9, 0.7, 0.0))]


def assert_close(actual, expected, rtol=0, atol=0):
    assert np.shape(actual) == np.shape(expected)
    np.testing.assert_allclose(actual, expected, rtol=rtol, atol=atol)


def test_one_electron_bond(candidate):
    # Independent: one electron in a symmetric bonding orbital gives exactly one half.
    assert_close(candidate.mayer_bond_orders(HYDROGEN, "sto-3g", 1, 2), [[0, 0.5], [0.5, 0]], atol=1e-3)


def test_triplet_hydrogen_has_no_bond(candidate):
    assert_close(candidate.mayer_bond_orders(HYDROGEN, "sto-3g", 0, 3), np.zeros((2, 2)), atol=1e-3)


def test_water(candidate):
    orders = candidate.mayer_bond_orders(WATER, "6-31g", 0, 1)
    assert_close(orders, [[0.0, 0.8142, 0.8142], [0.8142, 0.0, 0.0051], [0.8142, 0.0051, 0.0]], atol=1e-3)


def test_radical_with_unequal_bonds(candidate):
    orders = candidate.mayer_bond_orders(AMINO_RADICAL, "sto-3g", 0, 2)
    assert_close(orders, [[0.0, 0.9654, 0.0106], [0.9654, 0.0, 0.9687], [0.0106, 0.9687, 0.0]], atol=1e-3)
