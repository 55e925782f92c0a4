def hartree_fock_energy(atoms, basis, charge):
    return scf.RHF(gto.M(atom=atoms, basis=basis, charge=charge)).run().energy_elec()[0]
