def mayer_bond_orders(atoms, basis, charge, multiplicity):
    mol = gto.M(atom=atoms, basis=basis, charge=charge, spin=multiplicity - 1)
    solution = (scf.UHF(mol) if mol.spin else scf.RHF(mol)).run()
    density = solution.make_rdm1()
    alpha, beta = (density if mol.spin else np.array([density, density]) / 2) @ solution.get_ovlp()
    pairs = (alpha + beta) * (alpha + beta).T
    blocks = [slice(start, stop) for _, _, start, stop in mol.aoslice_by_atom()]
    orders = np.array([[pairs[a, b].sum() for b in blocks] for a in blocks])
    np.fill_diagonal(orders, 0)
    return orders
