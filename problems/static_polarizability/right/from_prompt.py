import numpy as np
from pyscf import gto, scf


def static_polarizability(atoms, basis):
    mol = gto.M(atom=atoms, basis=basis, verbose=0)
    position = mol.intor("int1e_r")
    core = scf.hf.get_hcore(mol)

    def dipole(field):
        mf = scf.RHF(mol)
        mf.get_hcore = lambda *args: core + np.einsum("x,xij->ij", field, position)
        mf.run(conv_tol=1e-12)
        return -np.einsum("xij,ji->x", position, mf.make_rdm1())

    step = 1e-3
    return np.array([(dipole(field) - dipole(-field)) / (2 * step) for field in step * np.eye(3)])
