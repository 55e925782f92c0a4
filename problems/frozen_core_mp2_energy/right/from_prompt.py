from pyscf import gto, mp, scf


def frozen_core_mp2_energy(atoms, basis):
    mol = gto.M(atom=atoms, basis=basis, verbose=0)
    core = sum(5 if z > 10 else 1 if z > 2 else 0 for z in mol.atom_charges())
    return float(mp.MP2(scf.RHF(mol).run(), frozen=core).kernel()[0])
