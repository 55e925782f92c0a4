from pyscf import gto, scf


def vertical_ionization_energy(atoms, basis):
    neutral = scf.RHF(gto.M(atom=atoms, basis=basis, verbose=0)).run()
    cation = scf.UHF(gto.M(atom=atoms, basis=basis, charge=1, spin=1, verbose=0)).run()
    homo = neutral.mo_energy[neutral.mo_occ > 0].max()
    return float(-homo * 27.211386), float((cation.e_tot - neutral.e_tot) * 27.211386)
