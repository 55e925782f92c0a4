from itertools import product

from rdkit.Chem.EnumerateStereoisomers import EnumerateStereoisomers


def stereoisomer_census(smiles):
    molecule = Chem.MolFromSmiles(smiles)
    centres = molecule.GetSubstructMatches(Chem.MolFromSmarts("[CX4;H0,H1]"))
    hands = [Chem.ChiralType.CHI_TETRAHEDRAL_CW, Chem.ChiralType.CHI_TETRAHEDRAL_CCW]
    isomers = set()
    for tags in product(hands, repeat=len(centres)):
        for (index,), tag in zip(centres, tags):
            molecule.GetAtomWithIdx(index).SetChiralTag(tag)
        for isomer in EnumerateStereoisomers(molecule):
            isomers.add(Chem.CanonSmiles(Chem.MolToSmiles(isomer)))

    def mirror_image(isomer):
        return Chem.CanonSmiles(isomer.replace("@", "@@").replace("@@@@", "@"))

    achiral = sum(mirror_image(isomer) == isomer for isomer in isomers)
    return len(isomers) - achiral, achiral
