import math

import pytest


@pytest.mark.parametrize(("concentration", "sensitivity"), [(3.0, 0.5), (0.8, 40.0)])
def test_scattered_readings(candidate, concentration, sensitivity):
    # Independent: the spikes add 0, 2, 4, 6 and 8 mg/L (Sxx = 40), and the residuals are orthogonal to the
    # line, with a variance of 0.1 / 3 in concentration units.
    residuals = [0.1, -0.2, 0.0, 0.2, -0.1]
    signals = [
        sensitivity * (concentration + 2 * step + residual) * 25 / (25 + 0.5 * step)
        for step, residual in enumerate(residuals)
    ]
    error = math.sqrt(0.1 / 3 * (1 / 5 + (4 + concentration) ** 2 / 40))
    found = candidate.successive_standard_additions(25.0, 100.0, [0.5] * 4, signals)
    assert list(found) == pytest.approx([concentration, error], rel=1e-4)


def test_large_unequal_spikes_with_no_noise(candidate):
    signals = [0.07 * (10 * 12 + 50 * added) / (10 + added) for added in (0, 1, 4, 6)]
    found = candidate.successive_standard_additions(10.0, 50.0, [1.0, 3.0, 2.0], signals)
    assert list(found) == pytest.approx([12.0, 0.0], abs=1e-4)
