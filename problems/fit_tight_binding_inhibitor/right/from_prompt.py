import numpy as np
from scipy.optimize import least_squares


def fit_tight_binding_inhibitor(inhibitor, rates, substrate, km):
    scale = rates.max()

    def residuals(logs):
        apparent, enzyme, top = np.exp(logs)
        excess = enzyme - inhibitor - apparent
        free = (excess + np.sqrt(excess**2 + 4 * apparent * enzyme)) / 2
        return top * free / enzyme - rates / scale

    dosed = inhibitor > 0
    ic50 = inhibitor[dosed][np.argmin(abs(rates[dosed] - scale / 2))]
    fits = [
        least_squares(residuals, np.log([share * ic50, 2 * (1 - share) * ic50, 1]), method="lm")
        for share in (0.05, 0.5, 0.9)
    ]
    apparent, enzyme, top = np.exp(min(fits, key=lambda fit: fit.cost).x)
    return apparent / (1 + substrate / km), enzyme, top * scale
