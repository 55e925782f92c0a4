from rdkit import DataStructs


def similarity_search(query, library, radius, n_bits, threshold):
    target = AllChem.GetMorganFingerprintAsBitVect(Chem.MolFromSmiles(query), radius, nBits=n_bits)
    hits = []
    for index, smiles in enumerate(library):
        molecule = Chem.MolFromSmiles(smiles)
        if molecule is None:
            continue
        fingerprint = AllChem.GetMorganFingerprintAsBitVect(molecule, radius, nBits=n_bits)
        similarity = DataStructs.DiceSimilarity(target, fingerprint)
        if similarity >= threshold:
            hits.append((index, similarity))
    return sorted(hits, key=lambda hit: -hit[1])
