import numpy as np
import pytest


def test_tetrapeptide_in_water(candidate):
    # Independent: the offsets are Pythagorean quadruples, (3, 4, 12, 13) and (2, 3, 6, 7).
    xyz = np.random.RandomState(1).uniform(0, 2, (2, 19, 3))
    xyz[:, 13] = xyz[:, 1] + [[0.3, 0.4, 1.2], [-0.2, 0.3, -0.6]]
    result = candidate.distances(["ALA", "GLY", "SER", "LYS"], 3, xyz)
    assert list(result) == pytest.approx([13, 7], rel=1e-4)


def test_dipeptide_in_one_frame(candidate):
    xyz = np.random.RandomState(2).uniform(0, 1, (1, 8, 3))
    xyz[:, 5] = xyz[:, 1] + [0, 0.38, 0]
    assert list(candidate.distances(["GLY", "GLY"], 0, xyz)) == pytest.approx([3.8], rel=1e-4)
