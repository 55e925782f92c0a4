from itertools import combinations

from rdkit import Chem


def cores(smiles, max_substituent):
    mol = Chem.AddHs(Chem.MolFromSmiles(smiles))
    total = mol.GetNumHeavyAtoms()
    found = set()
    for bond in mol.GetBonds():
        if bond.IsInRing() or bond.GetBondType() != Chem.BondType.SINGLE:
            continue
        cut = Chem.FragmentOnBonds(mol, [bond.GetIdx()], dummyLabels=[(0, 0)])
        for piece in Chem.GetMolFrags(cut, asMols=True):
            size = sum(atom.GetAtomicNum() > 1 for atom in piece.GetAtoms())
            if size >= 1 and total - size <= max_substituent:
                found.add((size, Chem.MolToSmiles(piece)))
    return found


def matched_molecular_pairs(smiles_list, max_substituent):
    names = [Chem.CanonSmiles(smiles) for smiles in smiles_list]
    found = [cores(name, max_substituent) for name in names]
    return [
        (i, j, max(found[i] & found[j])[0])
        for i, j in combinations(range(len(names)), 2)
        if names[i] != names[j] and found[i] & found[j]
    ]
