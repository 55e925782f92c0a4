import itertools

import numpy as np
import pytest

BOX = np.array([1.5, 1.6, 1.7])


def water(oxygen, heading):
    angles = np.radians([heading, heading + 104.5])
    arms = 0.096 * np.array([[0, 0, 0], *([np.cos(angle), np.sin(angle), 0] for angle in angles)])
    return arms + oxygen


def dimer(distance, heading):
    return [water([1.45, 0.02, 0.5], heading), water([1.45 + distance, 0.02, 0.5], -52)]


def test_dimer_across_the_boundary(candidate):
    # Independent: counted from the pattern bonded, bonded, too far, bonded, too bent, bonded.
    states = [(0.28, 0), (0.34, 28), (0.36, 0), (0.3, -25), (0.28, 32), (0.28, 5)]
    waters = np.array([dimer(*state) for state in states]) % BOX
    intermittent, continuous = candidate.correlations(waters, BOX, 5, 0.35, 30)
    assert list(intermittent) == pytest.approx([1, 1 / 3, 2 / 3, 1 / 2, 1 / 2, 1], abs=1e-5)
    assert list(continuous) == pytest.approx([1, 1 / 3, 0, 0, 0, 0], abs=1e-5)


def test_swapping_hydrogens_makes_a_new_bond(candidate):
    waters = np.array([dimer(0.28, heading) for heading in (0, -104.5, -104.5, 0)]) % BOX
    intermittent, continuous = candidate.correlations(waters, BOX, 2, 0.35, 30)
    assert list(intermittent) == pytest.approx([1, 1 / 3, 0], abs=1e-5)
    assert list(continuous) == pytest.approx([1, 1 / 3, 0], abs=1e-5)


def test_jostling_liquid(candidate):
    random = np.random.RandomState(4)
    box = np.array([0.84, 0.86, 0.88])
    sites = np.array(list(itertools.product(range(3), range(3), range(2)))) * box / 3
    oxygens = sites + random.normal(0, 0.025, (8, 18, 3))
    headings = random.uniform(0, 360, 18) + random.normal(0, 20, (8, 18))
    waters = np.array([[water(*pose) for pose in zip(*frame)] for frame in zip(oxygens, headings)])
    apart = oxygens[:, None] - oxygens[:, :, None]
    apart -= box * np.round(apart / box)
    distance = np.linalg.norm(apart, axis=3)[:, :, None]
    along = np.einsum("tihx,tijx->tihj", waters[:, :, 1:] - waters[:, :, :1], apart) / 0.096
    exists = (distance < 0.32) & (along > distance * np.cos(np.radians(35)))
    bonds = [set(np.flatnonzero(frame)) for frame in exists]
    intermittent, continuous = candidate.correlations(waters % box, box, 4, 0.32, 35)
    assert len(intermittent) == len(continuous) == 5
    for lag in range(5):
        spans = [bonds[start : start + lag + 1] for start in range(8 - lag)]
        cases = sum(len(span[0]) for span in spans)
        assert intermittent[lag] == pytest.approx(sum(len(s[0] & s[-1]) for s in spans) / cases, abs=1e-5)
        assert continuous[lag] == pytest.approx(
            sum(len(set.intersection(*s)) for s in spans) / cases, abs=1e-5
        )
