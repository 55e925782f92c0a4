def is_same_molecule(smiles_a, smiles_b):
    return Chem.CanonSmiles(smiles_a, useChiral=False) == Chem.CanonSmiles(smiles_b, useChiral=False)
