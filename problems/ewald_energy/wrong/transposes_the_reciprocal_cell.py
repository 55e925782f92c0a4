from itertools import product

from scipy.special import erfc


def ewald_energy(positions, charges, cell):
    def lattice_points(basis, radius):
        reach = np.ceil(radius * np.linalg.norm(np.linalg.inv(basis), axis=0)).astype(int)
        return np.array(list(product(*[range(-n, n + 1) for n in reach]))) @ basis

    inverse = np.linalg.inv(cell)
    volume = abs(np.linalg.det(cell))
    alpha = np.linalg.norm(inverse)
    inside = positions @ inverse % 1 @ cell

    r = np.linalg.norm(inside[:, None, None] - inside[:, None] + lattice_points(cell, 4 / alpha), axis=3)
    r[r == 0] = np.inf
    real = charges @ (erfc(alpha * r) / r).sum(axis=2) @ charges / 2

    waves = lattice_points(2 * np.pi * inverse, 8 * alpha)
    waves = waves[waves.any(axis=1)]
    k_squared = (waves**2).sum(axis=1)
    structure = np.abs(np.exp(1j * waves @ inside.T) @ charges) ** 2
    reciprocal = 2 * np.pi / volume * np.sum(structure * np.exp(-k_squared / (4 * alpha**2)) / k_squared)

    own = alpha / np.sqrt(np.pi) * (charges @ charges)
    background = np.pi * charges.sum() ** 2 / (2 * volume * alpha**2)
    coulomb = (
        constants.e**2 * constants.N_A / (4 * np.pi * constants.epsilon_0 * constants.nano * constants.kilo)
    )
    return float(coulomb * (real + reciprocal - own - background))
