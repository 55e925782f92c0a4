from rdkit import Chem


def canonical_parent(smiles):
    return Chem.CanonSmiles(neutral_parent(smiles))
