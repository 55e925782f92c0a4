import itertools

import numpy as np
import pytest


def test_cubic_ice_and_stretched_ice(candidate):
    # Independent: cubic ice is a diamond lattice, so q = 1. Stretched by s along z, its
    # neighbours lie along (±1, ±1, ±s), which gives two kinds of angle.
    face_centred = np.array([[0, 0, 0], [0, 2, 2], [2, 0, 2], [2, 2, 0]])
    fractional = np.vstack([face_centred, face_centred + 1]) / 4
    boxes = 0.636 * np.array([[1, 1, 1], [1, 1, 1.3]])
    result = np.asarray(candidate.order(["HOH"] * 8, fractional * boxes[:, None], boxes))
    stretched = 1 - 3 / 8 * (2 * (-0.31 / 3.69 + 1 / 3) ** 2 + 4 * (-1.69 / 3.69 + 1 / 3) ** 2)
    assert result.shape == (2, 8)
    assert result == pytest.approx(np.array([[1] * 8, [stretched] * 8]), abs=1e-4)


def test_square_planar_beside_a_solute(candidate):
    # Independent: four right angles and two straight ones give q = 1/2.
    arms = [[0, 0, 0.26], [0.3, 0, 0], [0, 0, 0], [-0.28, 0, 0], [0, 0.31, 0], [0, -0.29, 0], [0, 0, -0.4]]
    result = np.asarray(candidate.order(["ACE"] + ["HOH"] * 6, [np.array(arms) % 3], [[3.0, 3.0, 3.0]]))
    assert result.shape == (1, 6)
    assert result[0, 1] == pytest.approx(0.5, abs=1e-4)


def test_disordered_liquid(candidate):
    box = np.array([0.9, 1.0, 1.1])
    oxygens = np.random.RandomState(2).uniform(0, 1, (20, 3)) * box
    images = np.array(list(itertools.product((-1, 0, 1), repeat=3))) * box
    expected = []
    for index, centre in enumerate(oxygens):
        arms = (np.delete(oxygens, index, axis=0)[:, None] + images - centre).reshape(-1, 3)
        arms = arms[np.argsort((arms**2).sum(axis=1))[:4]]
        arms /= np.linalg.norm(arms, axis=1)[:, None]
        expected.append(1 - 0.375 * (np.triu(arms @ arms.T + 1 / 3, 1) ** 2).sum())
    result = np.asarray(candidate.order(["HOH"] * 20, [oxygens], [box]))
    assert result.shape == (1, 20)
    assert list(result[0]) == pytest.approx(expected, abs=1e-4)
