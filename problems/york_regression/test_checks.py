import numpy as np
import pytest

# Pearson's points with York's weights, the usual test of this fit.
X = np.array([0.0, 0.9, 1.8, 2.6, 3.3, 4.4, 5.2, 6.1, 6.5, 7.4])
Y = np.array([5.9, 5.4, 4.4, 4.6, 3.5, 3.7, 2.8, 2.8, 2.4, 1.5])
SIGMA_X = np.array([1000, 1000, 500, 800, 200, 80, 60, 20, 1.8, 1]) ** -0.5
SIGMA_Y = np.array([1, 1.8, 4, 8, 20, 20, 70, 70, 100, 500]) ** -0.5
UNCORRELATED = np.zeros(10)

# Independent: the published solution for these data.
SLOPE, INTERCEPT, SLOPE_ERROR, MSWD = -0.48053, 5.47991, 0.05799, 1.4833


def test_pearson_york_data(candidate):
    fit = candidate.york_regression(X, Y, SIGMA_X, SIGMA_Y, UNCORRELATED)
    assert list(fit) == pytest.approx([SLOPE, INTERCEPT, SLOPE_ERROR, MSWD], rel=1e-3)


@pytest.mark.parametrize("shear", [2.0, -0.7])
def test_shearing_the_plane_correlates_the_errors_and_only_adds_to_the_slope(candidate, shear):
    sigma_y = np.hypot(SIGMA_Y, shear * SIGMA_X)
    fit = candidate.york_regression(X, Y + shear * X, SIGMA_X, sigma_y, shear * SIGMA_X / sigma_y)
    assert list(fit) == pytest.approx([SLOPE + shear, INTERCEPT, SLOPE_ERROR, MSWD], rel=1e-3)


def test_large_adjustments_to_some_points(candidate):
    # Independent: the points are moved off the line 1 + 2 x by residuals that keep the likelihood stationary.
    adjusted = np.array([0.0, 1.0, 2.0, 3.0, 4.0])
    sigma_x, sigma_y = np.array([0.01, 0.5, 0.02, 0.6, 0.01]), np.array([1.0, 0.1, 0.9, 0.2, 1.1])
    weights = 1 / (sigma_y**2 + 4 * sigma_x**2)
    residuals = 0.25 * np.array([-2.0, 3.0, -2.0, 3.0, -2.0]) / weights
    x = adjusted - 2 * sigma_x**2 * weights * residuals
    slope_error = (weights @ (adjusted - np.average(adjusted, weights=weights)) ** 2) ** -0.5
    fit = candidate.york_regression(x, 1 + 2 * x + residuals, sigma_x, sigma_y, np.zeros(5))
    assert list(fit) == pytest.approx([2, 1, slope_error, weights @ residuals**2 / 3], rel=1e-3)


def test_exact_x_gives_ordinary_least_squares(candidate):
    x = np.array([0.0, 2.0, 4.0, 6.0, 8.0])
    y = 1 + 2.5 * x + [0.1, -0.2, 0.0, 0.2, -0.1]
    fit = candidate.york_regression(x, y, np.zeros(5), np.full(5, 0.2), np.zeros(5))
    assert list(fit) == pytest.approx([2.5, 1.0, 0.2 / 40**0.5, 0.1 / 0.2**2 / 3], rel=1e-3)
