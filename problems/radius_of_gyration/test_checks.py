import numpy as np
import pytest


def test_diatomic_has_half_its_bond_length(candidate):
    # Independent: two points of equal weight each lie half the bond from their centre.
    xyz = [[[1, 2, 3], [1, 2, 3 + bond]] for bond in (0.12, 0.2, 0.5)]
    assert list(candidate.radii(["H", "Cl"], xyz)) == pytest.approx([0.06, 0.1, 0.25], rel=1e-4)


def test_agrees_with_pair_distances(candidate):
    # Independent: Rg squared is half the mean squared distance over all ordered pairs.
    xyz = np.random.RandomState(1).normal(2.0, 0.4, (4, 7, 3))
    squared = ((xyz[:, :, None] - xyz[:, None]) ** 2).sum(axis=3)
    expected = np.sqrt(squared.mean(axis=(1, 2)) / 2)
    assert list(candidate.radii(list("CCNOSHH"), xyz)) == pytest.approx(list(expected), rel=1e-4)


def test_one_atom_in_one_frame(candidate):
    assert list(candidate.radii(["Ar"], [[[0.3, 0.1, 0.7]]])) == pytest.approx([0], abs=1e-5)
