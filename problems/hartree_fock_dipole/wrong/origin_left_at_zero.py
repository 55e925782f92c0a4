def hartree_fock_dipole(atoms, basis, charge):
    mol = gto.M(atom=atoms, basis=basis, charge=charge)
    return scf.RHF(mol).run().dip_moment(unit="Debye")
