import itertools

import numpy as np
import pytest


def test_simple_cubic_crystal(candidate):
    # Independent: a simple cubic lattice has 6 neighbours at a and 12 at a sqrt(2).
    xyz = 0.35 * np.array(list(itertools.product(range(4), repeat=3)))
    g, n = candidate.distribution([["Ar"]] * 64, [xyz], [1.4 * np.eye(3)], "Ar", "Ar", 0.6, 3)
    density = 63 / 1.4**3
    shells = [4 / 3 * np.pi * (high**3 - low**3) for low, high in [(0.2, 0.4), (0.4, 0.6)]]
    assert list(n) == pytest.approx([0, 6, 18], rel=1e-4)
    assert list(g) == pytest.approx([0, 6 / density / shells[0], 12 / density / shells[1]], rel=1e-3)


@pytest.mark.parametrize(("name_a", "name_b"), [("C", "O"), ("O", "C"), ("O", "O")])
def test_gas_mixture_in_a_breathing_triclinic_cell(candidate, name_a, name_b):
    random = np.random.RandomState(5)
    molecules = [["O", "C", "O"]] * 6 + [["N", "N"]] * 2 + [["O", "O"]] * 2
    names = np.concatenate(molecules)
    owner = np.repeat(np.arange(10), [len(molecule) for molecule in molecules])
    cells = np.array([[1.5, 0, 0], [0.5, 1.4, 0], [-0.4, 0.5, 1.4]]) * np.array([1, 1.4, 1.1])[:, None, None]
    fractional = (random.uniform(0, 1, (3, 10, 3))[:, owner] + random.uniform(-0.07, 0.07, (3, 26, 3))) % 1
    xyz = fractional @ cells
    first, second = np.nonzero((names == name_a)[:, None] & (names == name_b) & (owner[:, None] != owner))
    images = np.array(list(itertools.product((-1, 0, 1), repeat=3)))
    edges = np.linspace(0, 0.6, 6)
    within, ideal = np.zeros(6), np.zeros(6)
    for frame, cell in zip(xyz, cells):
        distances = np.linalg.norm((frame[first] - frame[second])[:, None] + images @ cell, axis=2)
        within += [(distances < edge).sum() for edge in edges]
        ideal += len(first) * 4 / 3 * np.pi * edges**3 / np.linalg.det(cell)
    g, n = candidate.distribution(molecules, xyz, cells, name_a, name_b, 0.6, 5)
    assert list(g) == pytest.approx(list(np.diff(within) / np.diff(ideal)), rel=1e-3)
    assert list(n) == pytest.approx(list(within[1:] / 3 / (names == name_a).sum()), rel=1e-3)
