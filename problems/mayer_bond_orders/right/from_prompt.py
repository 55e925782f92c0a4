import numpy as np
from pyscf import gto, scf


def mayer_bond_orders(atoms, basis, charge, multiplicity):
    mol = gto.M(atom=atoms, basis=basis, charge=charge, spin=multiplicity - 1, verbose=0)
    if multiplicity == 1:
        alpha = beta = scf.RHF(mol).run().make_rdm1() / 2
    else:
        alpha, beta = scf.UHF(mol).run().make_rdm1()
    overlap = mol.intor("int1e_ovlp")
    a, b = alpha @ overlap, beta @ overlap
    pairs = 2 * (a * a.T + b * b.T)
    blocks = [slice(start, stop) for _, _, start, stop in mol.aoslice_by_atom()]
    orders = np.array([[pairs[i, j].sum() for j in blocks] for i in blocks])
    np.fill_diagonal(orders, 0)
    return orders
