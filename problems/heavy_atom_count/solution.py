def heavy_atom_count(smiles):
    return Chem.MolFromSmiles(smiles).GetNumHeavyAtoms()
