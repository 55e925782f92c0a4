import numpy as np
from rdkit import Chem


def symmetry_corrected_rmsd(smiles, pose_a, pose_b, superpose):
    mol = Chem.RemoveAllHs(Chem.MolFromSmiles(smiles))
    graph = Chem.RWMol()
    for atom in mol.GetAtoms():
        graph.AddAtom(Chem.Atom(atom.GetAtomicNum()))
    for bond in mol.GetBonds():
        graph.AddBond(bond.GetBeginAtomIdx(), bond.GetEndAtomIdx(), Chem.BondType.SINGLE)
    orders = np.array(graph.GetSubstructMatches(graph, uniquify=False, maxMatches=10**6))
    if superpose:
        pose_a = pose_a - pose_a.mean(axis=0)
        pose_b = pose_b - pose_b.mean(axis=0)
    moved = pose_b[orders]
    if superpose:
        u, _, vt = np.linalg.svd(moved.transpose(0, 2, 1) @ pose_a)
        u[:, :, 2] *= np.sign(np.linalg.det(u @ vt))[:, None]
        moved = moved @ u @ vt
    return float(np.sqrt(((moved - pose_a) ** 2).sum(axis=2).mean(axis=1).min()))
