import numpy as np
from pyscf import gto, scf


def hartree_fock_dipole(atoms, basis, charge):
    mol = gto.M(atom=atoms, basis=basis, charge=charge, verbose=0)
    density = scf.RHF(mol).run().make_rdm1()
    centre = np.average(mol.atom_coords(), axis=0, weights=mol.atom_charges())
    with mol.with_common_orig(centre):
        position = mol.intor("int1e_r")
    return -2.541746 * np.einsum("xij,ji->x", position, density)
