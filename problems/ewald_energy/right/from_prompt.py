from itertools import product
from math import erfc

import numpy as np


def ewald_energy(positions, charges, cell):
    cell, charges = np.asarray(cell, float), np.asarray(charges, float)
    inverse = np.linalg.inv(cell)
    volume = abs(np.linalg.det(cell))
    xyz = (np.asarray(positions, float) @ inverse % 1) @ cell
    alpha = np.sqrt(np.pi) / volume ** (1 / 3)
    r_cut, k_cut = 5 / alpha, 10 * alpha

    def lattice(reach):
        return np.array(list(product(*(range(-n, n + 1) for n in np.ceil(reach).astype(int)))))

    shifts = lattice(r_cut * np.linalg.norm(inverse, axis=0) + 1) @ cell
    energy = 0.0
    for i, j in product(range(len(xyz)), repeat=2):
        r = np.linalg.norm(xyz[i] - xyz[j] + shifts, axis=1)
        energy += charges[i] * charges[j] / 2 * sum(erfc(alpha * d) / d for d in r[(r > 0) & (r < r_cut)])
    k = 2 * np.pi * lattice(k_cut * np.linalg.norm(cell, axis=1) / (2 * np.pi)) @ inverse.T
    k = k[k.any(axis=1)]
    k2 = (k**2).sum(axis=1)
    structure = np.abs(np.exp(1j * k @ xyz.T) @ charges) ** 2
    energy += 2 * np.pi / volume * (np.exp(-k2 / (4 * alpha**2)) / k2 * structure).sum()
    energy -= alpha / np.sqrt(np.pi) * (charges**2).sum()
    energy -= np.pi * charges.sum() ** 2 / (2 * volume * alpha**2)
    return float(138.935458 * energy)
