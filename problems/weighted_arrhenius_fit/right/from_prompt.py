import numpy as np


def weighted_arrhenius_fit(temperatures, rate_constants, uncertainties):
    x = -1000 / (8.314462618 * temperatures)
    (energy, log_a), covariance = np.polyfit(
        x, np.log(rate_constants), 1, w=rate_constants / uncertainties, cov="unscaled"
    )
    return energy, covariance[0, 0] ** 0.5, log_a, covariance[1, 1] ** 0.5
