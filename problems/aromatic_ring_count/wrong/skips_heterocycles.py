def aromatic_ring_count(smiles):
    return Descriptors.NumAromaticCarbocycles(Chem.MolFromSmiles(smiles))
