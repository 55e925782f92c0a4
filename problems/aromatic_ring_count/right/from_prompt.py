from rdkit import Chem
from rdkit.Chem import rdMolDescriptors


def aromatic_ring_count(smiles):
    return rdMolDescriptors.CalcNumAromaticRings(Chem.MolFromSmiles(smiles))
