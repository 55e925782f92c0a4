import numpy as np


def symmetry_corrected_rmsd(smiles, pose_a, pose_b, superpose):
    molecule = Chem.RemoveAllHs(Chem.MolFromSmiles(smiles))
    skeleton = Chem.RWMol()
    for atom in molecule.GetAtoms():
        skeleton.AddAtom(Chem.Atom(atom.GetAtomicNum()))
    for bond in molecule.GetBonds():
        skeleton.AddBond(bond.GetBeginAtomIdx(), bond.GetEndAtomIdx(), Chem.BondType.SINGLE)
    # A limit of zero lifts RDKit's default of 1000 matches.
    relabellings = np.array(skeleton.GetSubstructMatches(skeleton, uniquify=False, maxMatches=0))
    if superpose:
        pose_a, pose_b = pose_a - pose_a.mean(axis=0), pose_b - pose_b.mean(axis=0)
    poses = pose_b[relabellings]
    if superpose:
        left, _, right = np.linalg.svd(np.einsum("pni,nj->pij", poses, pose_a))
        left[np.linalg.det(left @ right) < 0, :, -1] *= -1
        poses = poses @ left @ right
    return float(np.sqrt(np.square(poses - pose_a).sum(axis=(1, 2)).min() / len(pose_a)))
