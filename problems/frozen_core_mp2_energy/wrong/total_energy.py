from pyscf import mp


def frozen_core_mp2_energy(atoms, basis):
    mol = gto.M(atom=atoms, basis=basis)
    core_orbitals = sum(5 if z > 10 else 1 for z in mol.atom_charges() if z > 2)
    return mp.MP2(scf.RHF(mol).run(), frozen=core_orbitals).run().e_tot
