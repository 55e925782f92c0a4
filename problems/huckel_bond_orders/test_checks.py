import numpy as np
import pytest


def assert_close(actual, expected, rtol=0, atol=0):
    assert np.shape(actual) == np.shape(expected)
    np.testing.assert_allclose(actual, expected, rtol=rtol, atol=atol)


def ring(size):
    return [(i, (i + 1) % size) for i in range(size)]


def test_butadiene(candidate):
    # Independent: the sine-wave orbitals of a four-atom chain, in closed form.
    orders = candidate.huckel_bond_orders(4, [(2, 1), (0, 1), (3, 2)], 0)
    assert_close(orders, np.array([1, 2, 2]) / np.sqrt(5), atol=1e-4)


@pytest.mark.parametrize(
    "size, charge, order",
    [(6, 0, 2 / 3), (6, 1, 7 / 12), (4, 0, 1 / 2), (3, 1, 2 / 3), (3, 0, 1 / 2), (3, -1, 1 / 3)],
)
def test_rings_keep_equal_bonds(candidate, size, charge, order):
    # Independent: a ring's pi energy from the Frost circle, shared among its bonds.
    assert_close(candidate.huckel_bond_orders(size, ring(size), charge), [order] * size, atol=1e-4)


def test_naphthalene(candidate):
    orders = candidate.huckel_bond_orders(10, [*ring(10), (0, 5)], 0)
    assert_close(orders, [0.555, 0.725, 0.603, 0.725, 0.555] * 2 + [0.518], atol=1e-3)
