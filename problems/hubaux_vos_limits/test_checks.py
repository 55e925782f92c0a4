import math

import numpy as np
import pytest

# Independent: the residuals are orthogonal to the line, so the fit is known, with Sxx = 40. The detection
# limit is the larger root of a quadratic. One-sided t values for 3 degrees of freedom are from tables.
STANDARDS = np.array([1.0, 3.0, 5.0, 7.0, 9.0])
RESIDUALS = np.array([1.0, -2.0, 0.0, 2.0, -1.0])
STUDENT_T = {0.01: 4.5407, 0.05: 2.3534, 0.10: 1.6377, 0.5: 0.0}


@pytest.mark.parametrize(
    ("noise", "alpha", "beta", "replicates", "unit"),
    [
        pytest.param(0.2, 0.05, 0.05, 1, 1.0, id="single reading"),
        pytest.param(0.3, 0.01, 0.10, 3, 1.0, id="triplicates and unequal risks"),
        pytest.param(0.1, 0.10, 0.01, 2, 1e-9, id="nanomolar standards in mol/L"),
        pytest.param(0.2, 0.05, 0.5, 1, 1.0, id="even odds of detection at the decision limit"),
    ],
)
def test_limits(candidate, noise, alpha, beta, replicates, unit):
    scatter = noise * math.sqrt(10 / 3)
    base = 1 / replicates + 1 / 5
    decision = STUDENT_T[alpha] * scatter * math.sqrt(base + 25 / 40)
    width = (STUDENT_T[beta] * scatter) ** 2
    quadratic = [1 - width / 40, width / 4 - 2 * decision, decision**2 - width * (base + 25 / 40)]
    detection = np.roots(quadratic).real.max()
    signals = 12 + 35 * (STANDARDS + noise * RESIDUALS)
    limits = candidate.hubaux_vos_limits(unit * STANDARDS, signals, alpha, beta, replicates)
    assert list(limits) == pytest.approx([unit * decision, unit * detection], rel=2e-3, abs=0)
