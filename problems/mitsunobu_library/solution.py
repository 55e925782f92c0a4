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
    for (alcohol, carbon, oxygen), (acid, carbonyl, hydroxyl) in product(carbinols, carboxyls):
        offset = alcohol.GetNumAtoms()
        ester = Chem.RWMol(Chem.CombineMols(alcohol, acid))
        # Keeping the alcohol's oxygen keeps the order of the carbon's bonds, so one flip inverts it.
        ester.GetAtomWithIdx(carbon).InvertChirality()
        ester.GetAtomWithIdx(oxygen).SetNumExplicitHs(0)
        ester.AddBond(oxygen, offset + carbonyl, Chem.BondType.SINGLE)
        ester.RemoveAtom(offset + hydroxyl)
        Chem.SanitizeMol(ester)
        esters.add(Chem.CanonSmiles(Chem.MolToSmiles(ester)))
    return sorted(esters)
