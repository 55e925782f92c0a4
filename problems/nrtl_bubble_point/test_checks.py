import numpy as np
import pytest

ANTOINE = np.array([[5.247, 1598.7, -46.4], [5.084, 1663.1, -45.6], [4.424, 1312.3, -32.4]])
INTERACTIONS = np.array([[0.0, -55.0, 190.0], [670.0, 0.0, 610.0], [45.0, 320.0, 0.0]])
ALPHA = np.array([[0.0, 0.3, 0.2], [0.3, 0.0, 0.47], [0.2, 0.47, 0.0]])


def excess_gibbs(moles, temperature):
    size = len(moles)
    tau = INTERACTIONS[:size, :size] / temperature
    weights = np.exp(-ALPHA[:size, :size] * tau)
    return sum(
        moles[i] * np.sum(moles * weights[:, i] * tau[:, i]) / np.sum(moles * weights[:, i])
        for i in range(size)
    )


@pytest.mark.parametrize(
    ("liquid", "temperature"),
    [
        ([0.3, 0.5, 0.2], 340.0),
        ([0.05, 0.95], 365.0),
        ([0.0, 0.4, 0.6], 265.0),
        ([0.6, 0.1, 0.3], 460.0),
        ([0.0, 1.0, 0.0], 373.0),
    ],
)
def test_bubble_points(candidate, liquid, temperature):
    # Independent: activity coefficients are complex-step derivatives of the excess Gibbs energy,
    # and the pressure is the one that boils the liquid at the chosen temperature.
    size = len(liquid)
    log_gamma = [excess_gibbs(liquid + 1e-9j * step, temperature).imag / 1e-9 for step in np.eye(size)]
    a, b, c = ANTOINE[:size].T
    partial = 100 * np.exp(log_gamma) * liquid * 10 ** (a - b / (temperature + c))
    found, vapor = candidate.nrtl_bubble_point(
        liquid,
        float(partial.sum()),
        ANTOINE[:size].tolist(),
        INTERACTIONS[:size, :size].tolist(),
        ALPHA[:size, :size].tolist(),
    )
    assert found == pytest.approx(temperature, abs=0.02)
    assert list(vapor) == pytest.approx(list(partial / partial.sum()), rel=2e-3, abs=1e-9)
