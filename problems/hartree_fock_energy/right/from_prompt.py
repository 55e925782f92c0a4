from pyscf import gto, scf


def hartree_fock_energy(atoms, basis, charge):
    mol = gto.M(atom=atoms, basis=basis, charge=charge, verbose=0)
    return float(scf.RHF(mol).kernel())
