from itertools import product

from rdkit import Chem


def sites(smiles_list, smarts):
    pattern = Chem.MolFromSmarts(smarts)
    mols = [Chem.MolFromSmiles(smiles) for smiles in smiles_list]
    return [(mol, match) for mol in mols for match in mol.GetSubstructMatches(pattern)]


def mitsunobu_library(alcohols, acids):
    carbinols = sites(alcohols, "[OX2H][CX4;$([CH2][#6]),$([CH]([#6])[#6])]")
    carboxyls = sites(acids, "[OX2H][CX3]=O")
    esters = set()
    for (alcohol, (oxygen, carbinol)), (acid, (leaving, acyl, _)) in product(carbinols, carboxyls):
        offset = alcohol.GetNumAtoms()
        ester = Chem.RWMol(Chem.CombineMols(alcohol, acid))
        # Reusing the alcohol's oxygen keeps the neighbour order that the chiral tag refers to.
        ester.GetAtomWithIdx(carbinol).InvertChirality()
        ester.GetAtomWithIdx(oxygen).SetNumExplicitHs(0)
        ester.AddBond(oxygen, acyl + offset, Chem.BondType.SINGLE)
        ester.RemoveAtom(leaving + offset)
        Chem.SanitizeMol(ester)
        esters.add(Chem.CanonSmiles(Chem.MolToSmiles(ester)))
    return sorted(esters)
