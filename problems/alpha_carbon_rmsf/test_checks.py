import numpy as np
import pytest


def tumble(xyz, random):
    for frame in xyz:
        (x, y, z), identity = random.uniform(-0.6, 0.6, 3), np.eye(3)
        skew = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
        frame[:] = frame @ np.linalg.solve(identity - skew, identity + skew) + random.uniform(-1, 1, 3)
    return xyz


def test_rigid_core_with_a_waving_tail(candidate):
    # Independent: an atom that hops between +d and -d has an RMSF of d.
    random = np.random.RandomState(1)
    xyz = random.uniform(0, 2, (4, 19, 3))
    xyz[:, 1:18:3] = xyz[0, 1:18:3]
    hops = np.array([[1], [-1], [-1], [1]])
    xyz[:, 1] += hops * [0.3, 0, 0.4]
    xyz[:, 16] += hops * [0, 0.12, 0]
    result, moved = candidate.fluctuations([3, 4, 5, 6, 9, 10], 1, tumble(xyz, random), [4, 5, 6, 9])
    assert result == pytest.approx({3: 5.0, 4: 0, 5: 0, 6: 0, 9: 0, 10: 1.2}, abs=5e-3)
    assert moved < 1e-6


def test_breathing_protein(candidate):
    # Independent: the best fit of a uniformly scaled copy has no rotation, so each RMSF
    # is the distance from the centroid times the standard deviation of the scale.
    random = np.random.RandomState(2)
    shape = random.uniform(0, 2, (15, 3))
    scales = np.array([1.0, 1.1, 0.85, 1.3, 0.95])
    radii = np.linalg.norm(shape[1::3] - shape[1::3].mean(axis=0), axis=1)
    numbers = [1, 2, 3, 4, 5]
    result, moved = candidate.fluctuations(numbers, 0, tumble(scales[:, None, None] * shape, random), numbers)
    assert result == pytest.approx(dict(zip(numbers, 10 * radii * scales.std())), abs=5e-3)
    assert moved < 1e-6
