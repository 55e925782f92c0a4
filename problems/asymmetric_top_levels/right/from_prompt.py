import numpy as np


def asymmetric_top_levels(masses, coordinates, j):
    masses = np.asarray(masses, dtype=float)
    r = np.asarray(coordinates) - np.average(coordinates, axis=0, weights=masses)
    second = (r.T * masses) @ r
    a, b, c = 505.379009 / np.linalg.eigvalsh(np.trace(second) * np.eye(3) - second)
    k = np.arange(-j, j + 1)
    raising = np.diag(np.sqrt(j * (j + 1) - k[:-1] * (k[:-1] + 1)), -1)
    twice = raising @ raising
    diagonal = (b + c) / 2 * (j * (j + 1) - k**2) + a * k**2
    return np.linalg.eigvalsh(np.diag(diagonal) + (b - c) / 4 * (twice + twice.T))
