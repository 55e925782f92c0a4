import math

import numpy as np
import pytest


@pytest.mark.parametrize(
    ("prefactor", "b", "vogel", "temperatures", "noise"),
    [
        pytest.param(0.16, 780.0, 165.0, [283, 293, 303, 313, 333, 353, 373], 0.0, id="exact data"),
        pytest.param(
            0.05, 1250.0, 178.0, [343, 278, 298, 363, 288, 323, 308, 393], 0.06, id="noisy and unsorted"
        ),
        pytest.param(0.3, 420.0, 255.0, [285, 295, 310, 330, 360, 400], 0.1, id="close to divergence"),
        pytest.param(0.01, 2300.0, 70.0, [230, 260, 290, 330, 380], 0.02, id="nearly Arrhenius"),
    ],
)
def test_known_curves(candidate, prefactor, b, vogel, temperatures, noise):
    # Independent: noise orthogonal to the model's Jacobian leaves the generating curve as the best fit,
    # and the fragility is a finite difference on the Angell plot.
    def log_viscosity(temperature):
        return math.log(prefactor) + b / (temperature - vogel)

    t = np.array(temperatures, dtype=float)
    basis, _ = np.linalg.qr(np.vander(100 / (t - vogel), 3))
    scatter = noise * np.cos(2.4 * np.arange(t.size))
    scatter -= basis @ (basis.T @ scatter)
    glass = vogel + b / math.log(1e15 / prefactor)
    fragility = (log_viscosity(glass / (1 + 1e-7)) - log_viscosity(glass)) / 1e-7 / math.log(10)
    result = candidate.vft_viscosity_fit(t.tolist(), np.exp(log_viscosity(t) + scatter).tolist())
    assert list(result) == pytest.approx([vogel, glass, fragility], rel=2e-3)
