from pyscf import ao2mo


def static_polarizability(atoms, basis):
    mol = gto.M(atom=atoms, basis=basis)
    hf = scf.RHF(mol).run()
    filled = np.count_nonzero(hf.mo_occ)
    occ, vir = slice(filled), slice(filled, None)
    orbitals = hf.mo_coeff
    eri = ao2mo.restore("s1", ao2mo.kernel(mol, orbitals), mol.nao)
    iajb = eri[occ, vir, occ, vir]
    coupling = 4 * iajb - np.einsum("ibja->iajb", iajb) - np.einsum("ijab->iajb", eri[occ, occ, vir, vir])
    gaps = (hf.mo_energy[vir] - hf.mo_energy[occ, None]).ravel()
    hessian = np.diag(gaps) + coupling.reshape(gaps.size, gaps.size)
    dipoles = np.array([(orbitals.T @ r @ orbitals)[occ, vir].ravel() for r in mol.intor("int1e_r")])
    return 2 * dipoles @ np.linalg.solve(hessian, dipoles.T)
