import numpy as np


def york_regression(x, y, sigma_x, sigma_y, correlation):
    covariance = correlation * sigma_x * sigma_y
    slope = np.polyfit(x, y, 1)[0]
    for _ in range(500):
        weights = 1 / (sigma_y**2 + slope**2 * sigma_x**2 - 2 * slope * covariance)
        x_mean, y_mean = np.average(x, weights=weights), np.average(y, weights=weights)
        u, v = x - x_mean, y - y_mean
        beta = weights * (u * sigma_y**2 + slope * v * sigma_x**2 - (slope * u + v) * covariance)
        slope = (weights * beta * v).sum() / (weights * beta * u).sum()
    spread = beta - np.average(beta, weights=weights)
    mswd = (weights * (v - slope * u) ** 2).sum() / (len(x) - 2)
    return slope, y_mean - slope * x_mean, (weights * spread**2).sum() ** -0.5, mswd
