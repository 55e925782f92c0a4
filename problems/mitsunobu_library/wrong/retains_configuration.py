from itertools import product


def mitsunobu_library(alcohols, acids):
    def sites(smiles_list, smarts):
        pattern = Chem.MolFromSmarts(smarts)
        molecules = map(Chem.MolFromSmiles, smiles_list)
        return [
            (molecule, *match) for molecule in molecules for match in molecule.GetSubstructMatches(pattern)
        ]

    carbinols = sites(alcohols, "[CX4;$([CH2][#6]),$([CH]([#6])[#6])][OX2H]")
    carboxyls = sites(acids, "[CX3;$(C=O)][OX2H]")
    esters = set()
    for (alcohol, _, oxygen), (acid, carbonyl, hydroxyl) in product(carbinols, carboxyls):
        offset = alcohol.GetNumAtoms()
        ester = Chem.RWMol(Chem.CombineMols(alcohol, acid))
        ester.AddBond(oxygen, offset + carbonyl, Chem.BondType.SINGLE)
        ester.RemoveAtom(offset + hydroxyl)
        Chem.SanitizeMol(ester)
        esters.add(Chem.CanonSmiles(Chem.MolToSmiles(ester)))
    return sorted(esters)
