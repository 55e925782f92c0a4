from rdkit import Chem


def heavy_atom_count(smiles):
    return sum(atom.GetAtomicNum() > 1 for atom in Chem.MolFromSmiles(smiles).GetAtoms())
