from rdkit import Chem


def canonical_esters(alcohols, acids):
    return [Chem.CanonSmiles(smiles) for smiles in mitsunobu_library(alcohols, acids)]
