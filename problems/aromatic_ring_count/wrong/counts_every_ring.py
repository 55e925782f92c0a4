def aromatic_ring_count(smiles):
    return Descriptors.RingCount(Chem.MolFromSmiles(smiles))
