from itertools import combinations

from scipy.linalg import block_diag, eigh
from scipy.spatial.distance import cdist
from scipy.special import hyp1f1


def s_gaussian_scf_energy(nuclei, functions, n_electrons):
    def boys(t):
        return hyp1f1(0.5, 1.5, -t)

    a = np.concatenate([exponents for _, exponents, _ in functions])
    centres = np.array([centre for centre, exponents, _ in functions for _ in exponents])
    contraction = block_diag(*[coefficients for _, _, coefficients in functions])

    # Each product of two primitives is one Gaussian, of exponent p.
    i, j = (index.ravel() for index in np.indices((len(a), len(a))))
    p = a[i] + a[j]
    reduced = a[i] * a[j] / p
    decay = reduced * cdist(centres, centres, "sqeuclidean").ravel()
    middles = (a[i, None] * centres[i] + a[j, None] * centres[j]) / p[:, None]
    weights = contraction[:, None, i] * contraction[:, j] * np.exp(-decay) / p**1.5

    def potential(exponent, points):
        return 2 * np.sqrt(exponent / np.pi) * boys(exponent * cdist(middles, points, "sqeuclidean"))

    charges, positions = zip(*nuclei)
    overlap = np.einsum("mnp->mn", weights)
    core = weights @ (reduced * (3 - 2 * decay) - potential(p[:, None], positions) @ charges)
    repulsion = potential(np.outer(p, p) / np.add.outer(p, p), middles)
    eri = np.einsum("mnp,lsp->mnls", weights @ repulsion, weights)

    fock = core
    for _ in range(100):
        _, orbitals = eigh(fock, overlap)
        occupied = orbitals[:, : n_electrons // 2]
        density = occupied @ occupied.T
        fock = core + 2 * np.einsum("mnls,ls", eri, density) - np.einsum("mlns,ls", eri, density)
    nuclear = sum(y * z / math.dist(r, s) for (y, r), (z, s) in combinations(nuclei, 2))
    return np.sum(density * (core + fock)) + nuclear
