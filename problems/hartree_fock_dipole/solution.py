def hartree_fock_dipole(atoms, basis, charge):
    mol = gto.M(atom=atoms, basis=basis, charge=charge)
    centre = np.average(mol.atom_coords(), axis=0, weights=mol.atom_charges())
    return scf.RHF(mol).run().dip_moment(unit="Debye") - charge * centre * 2.541746
