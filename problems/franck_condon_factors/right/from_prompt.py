import numpy as np


def franck_condon_factors(ground, excited, reduced_mass, displacement, n_levels):
    alpha, beta = (reduced_mass * w / 33.715258 for w in (ground, excited))
    x = np.linspace(-10, 10, 20001) / np.sqrt(alpha)
    lower = (alpha / np.pi) ** 0.25 * np.exp(-alpha * x**2 / 2)
    y = np.sqrt(beta) * (x - displacement)
    previous, upper = 0, (beta / np.pi) ** 0.25 * np.exp(-(y**2) / 2)
    factors = []
    for v in range(n_levels):
        factors.append((lower @ upper * (x[1] - x[0])) ** 2)
        previous, upper = upper, np.sqrt(2 / (v + 1)) * y * upper - np.sqrt(v / (v + 1)) * previous
    return np.array(factors)
