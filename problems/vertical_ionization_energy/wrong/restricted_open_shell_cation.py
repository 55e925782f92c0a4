def vertical_ionization_energy(atoms, basis):
    neutral = scf.RHF(gto.M(atom=atoms, basis=basis)).run()
    cation = scf.ROHF(gto.M(atom=atoms, basis=basis, charge=1, spin=1)).run()
    homo = neutral.mo_energy[np.nonzero(neutral.mo_occ)].max()
    return tuple(27.211386 * np.array([-homo, cation.e_tot - neutral.e_tot]))
