from rdkit import Chem, DataStructs
from rdkit.Chem.rdMolDescriptors import GetMorganFingerprintAsBitVect


def similarity_search(query, library, radius, n_bits, threshold):
    wanted = GetMorganFingerprintAsBitVect(Chem.MolFromSmiles(query), radius, nBits=n_bits)
    hits = []
    for index, smiles in enumerate(library):
        mol = Chem.MolFromSmiles(smiles)
        if mol is None:
            continue
        bits = GetMorganFingerprintAsBitVect(mol, radius, nBits=n_bits)
        similarity = DataStructs.TanimotoSimilarity(wanted, bits)
        if similarity >= threshold:
            hits.append((index, similarity))
    return sorted(hits, key=lambda hit: -hit[1])
