import itertools
import math

import numpy as np


def s_gaussian_scf_energy(nuclei, functions, n_electrons):
    def boys(t):
        root = np.sqrt(np.maximum(t, 1e-14))
        return math.sqrt(math.pi) / 2 * np.vectorize(math.erf)(root) / root

    primitives = [
        (i, centre, a, c)
        for i, (centre, exponents, coefficients) in enumerate(functions)
        for a, c in zip(exponents, coefficients)
    ]
    owner, centres, a, c = (np.array(column) for column in zip(*primitives))
    contraction = (owner[:, None] == np.arange(len(functions))) * (c * (2 * a / np.pi) ** 0.75)[:, None]
    p = a[:, None] + a
    mu = a[:, None] * a / p
    r2 = ((centres[:, None] - centres) ** 2).sum(-1)
    weighted = a[:, None] * centres
    middle = (weighted[:, None] + weighted) / p[..., None]
    k = np.exp(-mu * r2)
    s = (np.pi / p) ** 1.5 * k
    h = mu * (3 - 2 * mu * r2) * s
    for z, position in nuclei:
        h -= z * 2 * np.pi / p * k * boys(p * ((middle - position) ** 2).sum(-1))
    q = p[..., None, None]
    apart = ((middle[:, :, None, None] - middle) ** 2).sum(-1)
    eri = 2 * np.pi**2.5 / (p * q * np.sqrt(p + q)) * k * k[..., None, None] * boys(p * q / (p + q) * apart)
    for _ in range(4):
        eri = np.tensordot(eri, contraction, axes=(0, 0))
    s, h = contraction.T @ s @ contraction, contraction.T @ h @ contraction

    values, vectors = np.linalg.eigh(s)
    x = vectors / np.sqrt(values)
    fock, density = h, None
    for _ in range(1000):
        occupied = (x @ np.linalg.eigh(x.T @ fock @ x)[1])[:, : n_electrons // 2]
        new = 2 * occupied @ occupied.T
        if density is not None and abs(new - density).max() < 1e-8:
            break
        density = new if density is None else (density + new) / 2
        fock = h + np.einsum("ijkl,kl", eri, density) - np.einsum("ikjl,kl", eri, density) / 2
    repulsion = sum(za * zb / math.dist(ra, rb) for (za, ra), (zb, rb) in itertools.combinations(nuclei, 2))
    return float((density * (h + fock)).sum() / 2 + repulsion)
