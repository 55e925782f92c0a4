import math

import numpy as np
import pytest

R = 8.314462618e-3


def test_scattered_points_of_unequal_precision(candidate):
    # Independent: the weighted normal equations, written out about the weighted centroid.
    temperatures = np.array([290.0, 305.0, 320.0, 340.0, 365.0])
    rates = np.array([2.1e-4, 9.9e-4, 2.6e-3, 1.5e-2, 5.2e-2])
    relative = np.array([0.20, 0.03, 0.05, 0.02, 0.15])
    x, y, weights = 1 / temperatures, np.log(rates), relative**-2
    x_mean, y_mean = np.average(x, weights=weights), np.average(y, weights=weights)
    sxx = weights @ (x - x_mean) ** 2
    slope = weights @ ((x - x_mean) * y) / sxx
    expected = [
        -R * slope,
        R / math.sqrt(sxx),
        y_mean - slope * x_mean,
        math.sqrt(1 / weights.sum() + x_mean**2 / sxx),
    ]
    fit = candidate.weighted_arrhenius_fit(temperatures, rates, relative * rates)
    assert list(fit) == pytest.approx(expected, rel=5e-4)


def test_two_points_still_have_errors(candidate):
    # Independent: the two-point Arrhenius formula, with errors of 3% and 4% added in quadrature.
    temperatures = np.array([300.0, 400.0])
    rates = np.exp(25 - 80 / (R * temperatures))
    fit = candidate.weighted_arrhenius_fit(temperatures, rates, rates * [0.03, 0.04])
    assert list(fit) == pytest.approx([80, R * 1200 * 0.05, 25, math.hypot(3 * 0.03, 4 * 0.04)], rel=5e-4)
