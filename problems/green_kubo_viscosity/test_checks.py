import numpy as np
import pytest


def prefactor(volume, temperature):
    """Take an integral in bar^2 fs to mPa s."""
    return volume * 1e-27 / (1.380649e-23 * temperature) * 1e10 * 1e-15 * 1e3


def test_steady_shear_stress(candidate):
    # Independent: two of the elements correlate as 200^2 at every lag. The tensor has five
    # independent components, of which this is one, so the usual relation is divided by 5.
    pressure = np.tile([[50.0, 200, 0], [200, 50, 0], [0, 0, 50]], (12, 1, 1))
    expected = prefactor(27, 300) * 200**2 * (8 * 5.0) / 5
    assert candidate.green_kubo_viscosity(pressure, 5.0, 27.0, 300.0, 8) == pytest.approx(expected, rel=2e-3)


@pytest.mark.parametrize(("n_frames", "max_lag"), [(60, 7), (10, 9), (25, 1)])
def test_agrees_with_five_independent_components(candidate, n_frames, max_lag):
    # Independent: five orthogonal shear stresses, each put through the usual relation.
    noise = np.random.RandomState(n_frames).normal(0, 150, (n_frames + 2, 3, 3))
    p = noise[2:] + noise[1:-1] + noise[:-2] + 1000 * np.eye(3)
    stresses = [(p[:, i, j] + p[:, j, i]) / 2 for i, j in [(0, 1), (0, 2), (1, 2)]]
    stresses += [(p[:, 0, 0] - p[:, 1, 1]) / 2, (p[:, 0, 0] + p[:, 1, 1] - 2 * p[:, 2, 2]) / np.sqrt(12)]
    sums = np.mean([np.correlate(s, s, "full")[n_frames - 1 :] for s in stresses], axis=0)
    means = (sums / np.arange(n_frames, 0, -1))[: max_lag + 1]
    expected = prefactor(64, 350) * 4.0 * (means.sum() - (means[0] + means[-1]) / 2)
    assert candidate.green_kubo_viscosity(p, 4.0, 64.0, 350.0, max_lag) == pytest.approx(expected, rel=2e-3)


def test_pressure_and_torque_are_not_shear(candidate):
    pressure = np.arange(1, 7)[:, None, None] * np.array([[300.0, 80, 0], [-80, 300, 40], [0, -40, 300]])
    assert candidate.green_kubo_viscosity(pressure, 2.0, 30.0, 298.0, 3) == pytest.approx(0, abs=1e-9)
