import numpy as np


def nmr_spin_system_spectrum(shifts, couplings, spectrometer, linewidth, frequencies):
    n = len(shifts)
    couplings = np.asarray(couplings)
    pauli = np.array([[[0, 1], [1, 0]], [[0, -1j], [1j, 0]], [[1, 0], [0, -1]]])
    spins = [
        [np.kron(np.kron(np.eye(2**i), s / 2), np.eye(2 ** (n - i - 1))) for s in pauli] for i in range(n)
    ]
    hamiltonian = sum(shift * spectrometer * spin[2] for shift, spin in zip(shifts, spins))
    for i in range(n):
        for j in range(i):
            hamiltonian = hamiltonian + couplings[i, j] * sum(a @ b for a, b in zip(spins[i], spins[j]))
    energies, states = np.linalg.eigh(hamiltonian)
    raising = sum(x + 1j * y for x, y, _ in spins)
    intensities = abs(states.conj().T @ raising @ states) ** 2
    upper, lower = np.nonzero(intensities > 1e-12)
    weights = intensities[upper, lower] * n / intensities.sum()
    offsets = np.asarray(frequencies)[:, None] - (energies[upper] - energies[lower])
    half = linewidth / 2
    return (half / np.pi / (offsets**2 + half**2)) @ weights
