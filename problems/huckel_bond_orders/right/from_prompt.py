import numpy as np


def huckel_bond_orders(n_atoms, bonds, charge):
    hamiltonian = np.zeros((n_atoms, n_atoms))
    for i, j in bonds:
        hamiltonian[i, j] = hamiltonian[j, i] = -1
    energies, orbitals = np.linalg.eigh(hamiltonian)
    aufbau = np.clip(n_atoms - charge - 2 * np.arange(n_atoms), 0, 2)
    occupations = np.array([aufbau[abs(energies - e) < 1e-8].mean() for e in energies])
    density = (orbitals * occupations) @ orbitals.T
    return np.array([density[i, j] for i, j in bonds])
