from rdkit import Chem


def is_same_molecule(smiles_a, smiles_b):
    return Chem.CanonSmiles(smiles_a) == Chem.CanonSmiles(smiles_b)
