from itertools import combinations


def nmr_spin_system_spectrum(shifts, couplings, spectrometer, linewidth, frequencies):
    n = len(shifts)
    states = np.arange(2**n)
    flips = [1 << i for i in range(n)]
    up = [(states & flip).astype(bool) for flip in flips]
    hamiltonian = np.diag(spectrometer * (np.array(shifts, float) @ up))
    for i, j in combinations(range(n), 2):
        # The scalar product of two spins is half their exchange operator, plus a constant.
        exchanged = np.where(up[i] == up[j], states, states ^ flips[i] ^ flips[j])
        hamiltonian[states, exchanged] += couplings[i][j] / 2
    raising = np.zeros_like(hamiltonian)
    for flip, is_up in zip(flips, up):
        raising[states, states ^ flip] = is_up
    levels, vectors = np.linalg.eigh(hamiltonian)
    intensities = ((vectors.T @ raising @ vectors) ** 2).ravel()
    offsets = np.subtract.outer(frequencies, np.subtract.outer(levels, levels).ravel())
    half_width = linewidth / 2
    lines = half_width / np.pi / (offsets**2 + half_width**2)
    return n * lines @ intensities / intensities.sum()
