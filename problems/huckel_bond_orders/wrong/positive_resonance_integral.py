def huckel_bond_orders(n_atoms, bonds, charge):
    hamiltonian = np.zeros((n_atoms, n_atoms))
    for i, j in bonds:
        hamiltonian[i, j] = hamiltonian[j, i] = True
    levels, orbitals = np.linalg.eigh(hamiltonian)
    aufbau = np.clip(n_atoms - charge - 2 * np.arange(n_atoms), 0, 2)
    occupations = [aufbau[np.isclose(levels, level)].mean() for level in levels]
    density = orbitals * occupations @ orbitals.T
    return np.array([density[i, j] for i, j in bonds])
