def aromatic_ring_count(smiles):
    return Descriptors.NumAromaticRings(Chem.MolFromSmiles(smiles))
