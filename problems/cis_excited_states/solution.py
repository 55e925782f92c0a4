from pyscf import ao2mo


def cis_excited_states(atoms, basis, n_states):
    mol = gto.M(atom=atoms, basis=basis)
    hf = scf.RHF(mol).run()
    filled = np.count_nonzero(hf.mo_occ)
    occ, vir = slice(filled), slice(filled, None)
    orbitals = hf.mo_coeff
    eri = ao2mo.restore("s1", ao2mo.kernel(mol, orbitals), mol.nao)
    coupling = 2 * eri[occ, vir, occ, vir] - np.einsum("ijab->iajb", eri[occ, occ, vir, vir])
    gaps = (hf.mo_energy[vir] - hf.mo_energy[occ, None]).ravel()
    energies, states = np.linalg.eigh(np.diag(gaps) + coupling.reshape(gaps.size, gaps.size))
    dipoles = np.array([(orbitals.T @ r @ orbitals)[occ, vir].ravel() for r in mol.intor("int1e_r")])
    strengths = 4 / 3 * energies * sum((dipoles @ states) ** 2)
    return energies[:n_states] * 27.211386, strengths[:n_states]
