import numpy as np


def vibrational_levels_on_grid(distances, potential, mass_a, mass_b, n_levels):
    n = len(distances)
    step = distances[1] - distances[0]
    prefactor = 16.857629 * (1 / mass_a + 1 / mass_b) / step**2
    # Colbert and Miller's sinc discrete variable representation.
    gap = np.abs(np.subtract.outer(np.arange(n), np.arange(n)))
    kinetic = np.where(gap == 0, np.pi**2 / 3, 2 * (-1.0) ** gap / np.maximum(gap, 1) ** 2)
    wavenumbers = (np.asarray(potential) - np.min(potential)) * 83.593472
    return np.linalg.eigvalsh(prefactor * kinetic + np.diag(wavenumbers))[:n_levels]
