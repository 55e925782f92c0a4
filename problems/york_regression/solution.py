def york_regression(x, y, sigma_x, sigma_y, correlation):
    covariance = correlation * sigma_x * sigma_y

    def adjust(slope):
        weights = 1 / (sigma_y**2 + slope**2 * sigma_x**2 - 2 * slope * covariance)
        u, v = x - np.average(x, weights=weights), y - np.average(y, weights=weights)
        adjusted = u + weights * (v - slope * u) * (slope * sigma_x**2 - covariance)
        return weights, u, v, adjusted

    def improve(slope):
        weights, u, v, adjusted = adjust(slope)
        return (weights * adjusted) @ v / ((weights * adjusted) @ u)

    slope = float(optimize.fixed_point(improve, stats.linregress(x, y).slope, method="iteration"))
    weights, u, v, adjusted = adjust(slope)
    intercept = np.average(y - slope * x, weights=weights)
    slope_error = 1 / math.sqrt(weights @ (adjusted - np.average(adjusted, weights=weights)) ** 2)
    return slope, intercept, slope_error, weights @ (v - slope * u) ** 2 / (len(x) - 2)
