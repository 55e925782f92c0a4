import numpy as np
from scipy.special import stdtrit


def expanded_uncertainty(model, values, uncertainties, correlation, dofs, coverage):
    contributions = np.zeros(len(values))
    for i in np.flatnonzero(uncertainties):
        step = max(1e-3 * uncertainties[i], 1e-12 * abs(values[i]))
        above, below = values.astype(float), values.astype(float)
        above[i] += step
        below[i] -= step
        contributions[i] = uncertainties[i] * (model(above) - model(below)) / (above[i] - below[i])
    combined = np.sqrt(contributions @ correlation @ contributions)
    effective = 1 / ((contributions / combined) ** 4 / dofs).sum()
    return combined, effective, stdtrit(effective, (1 + coverage) / 2) * combined
