import numpy as np
from scipy.optimize import brentq
from scipy.special import stdtrit


def hubaux_vos_limits(standards, signals, alpha, beta, replicates):
    n = len(standards)
    slope, intercept = np.polyfit(standards, signals, 1)
    scatter = np.sqrt(((signals - intercept - slope * standards) ** 2).sum() / (n - 2))

    def width(x, risk):
        leverage = 1 / n + (x - standards.mean()) ** 2 / (n * standards.var())
        return stdtrit(n - 2, 1 - risk) * scatter / slope * np.sqrt(1 / replicates + leverage)

    decision = width(0, alpha)
    return decision, brentq(lambda x: x - width(x, beta) - decision, 0, 1e3 * decision, xtol=1e-9 * decision)
