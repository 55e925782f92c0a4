import numpy as np
import pytest


def dose_response(inhibitor, ki, enzyme, uninhibited, substrate, km):
    apparent = ki * (1 + substrate / km)
    gap = enzyme - inhibitor - apparent
    return uninhibited * (gap + np.sqrt(gap**2 + 4 * apparent * enzyme)) / (2 * enzyme)


def test_exact_curve(candidate):
    # Independent: each free inhibitor concentration gives the total and the rate directly by mass action.
    free = np.array([0, 0.2, 0.5, 1, 2, 4, 8, 20, 50])
    saturation = 1 + 30 / 10
    active = saturation / (saturation + free / 0.5)
    fit = candidate.fit_tight_binding_inhibitor(free + 12 * (1 - active), 85 * active, 30.0, 10.0)
    assert list(fit) == pytest.approx([0.5, 12, 85], rel=1e-2)


@pytest.mark.parametrize(
    ("truth", "substrate", "km"), [((0.04, 0.6, 3.2), 5.0, 20.0), ((3.0, 150.0, 40.0), 200.0, 35.0)]
)
def test_noisy_curve(candidate, truth, substrate, km):
    # Independent: noise orthogonal to the model's Jacobian leaves the least-squares optimum at the truth.
    truth = np.array(truth)
    inhibitor = truth[1] * np.array([0, 0, 0.2, 0.4, 0.6, 0.8, 1, 1.2, 1.5, 2, 3])
    rates = dose_response(inhibitor, *truth, substrate, km)
    nudged = [dose_response(inhibitor, *(truth + step), substrate, km) for step in np.diag(truth * 1e-6)]
    basis, _ = np.linalg.qr((nudged - rates).T)
    noise = 0.02 * truth[2] * np.cos(2.4 * np.arange(len(rates)))
    noise -= basis @ (basis.T @ noise)
    fit = candidate.fit_tight_binding_inhibitor(inhibitor, rates + noise, substrate, km)
    assert list(fit) == pytest.approx(list(truth), rel=1e-2)
