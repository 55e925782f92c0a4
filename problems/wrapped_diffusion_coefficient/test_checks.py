import numpy as np
import pytest

BRICK = np.diag([2.0, 2.4, 3.0])
TRICLINIC = np.array([[2.4, 0, 0], [0.8, 2.2, 0], [-0.9, 0.9, 2.1]])
MASSES = {"Li": 6.941, "Cl": 35.453}


def wrap(paths, cell):
    return (paths @ np.linalg.inv(cell)) % 1 @ cell


def test_two_atoms_flying_apart(candidate):
    # Independent: the MSD is (v t)^2, whose fitted slope over evenly spaced times is
    # v^2 (t_first + t_last). Here v = 0.15 nm/ps, and 1 nm^2/ps is 0.01 cm^2/s.
    times = 2.0 * np.arange(30)
    velocities = np.array([[0.05, 0.1, 0.1], [-0.05, -0.1, -0.1]])
    xyz = wrap(0.33 + times[:, None, None] * velocities, BRICK)
    result = candidate.coefficient(["Ar", "Ar"], xyz, BRICK, times, "Ar", 2, 9)
    assert result == pytest.approx(0.15**2 * (4 + 18) / 6 * 0.01, rel=1e-3, abs=0)


@pytest.mark.parametrize(
    ("cell", "name", "first", "last"),
    [(TRICLINIC, "Li", 3, 12), (TRICLINIC, "Cl", 1, 2), (BRICK, "Cl", 5, 39)],
)
def test_drifting_molten_salt(candidate, cell, name, first, last):
    # Independent: the expected value comes from the paths before they were wrapped.
    random = np.random.RandomState(3)
    symbols = ["Li", "Cl"] * 4
    spread = np.array([0.18, 0.07] * 4)[:, None]
    steps = random.uniform(-1, 1, (40, 8, 3)) * spread + [0.08, -0.05, 0.09]
    paths = random.uniform(0, 2, (8, 3)) + steps.cumsum(axis=0)
    weights = np.array([MASSES[symbol] for symbol in symbols])
    relative = paths - (weights @ paths / weights.sum())[:, None]
    chosen = relative[:, np.array(symbols) == name]
    lags = np.arange(first, last + 1)
    msd = [3 * np.mean([(chosen[t + lag] - chosen[t]) ** 2 for t in range(40 - lag)]) for lag in lags]
    slope = np.cov(lags, msd)[0, 1] / np.var(lags, ddof=1) / 5.0
    times = 100 + 5.0 * np.arange(40)
    result = candidate.coefficient(symbols, wrap(paths, cell), cell, times, name, first, last)
    assert result == pytest.approx(slope / 600, rel=2e-3, abs=0)
