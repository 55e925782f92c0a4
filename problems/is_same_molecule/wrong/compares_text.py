def is_same_molecule(smiles_a, smiles_b):
    return smiles_a == smiles_b
