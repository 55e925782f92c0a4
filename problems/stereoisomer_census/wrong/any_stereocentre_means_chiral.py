from rdkit.Chem.EnumerateStereoisomers import EnumerateStereoisomers


def stereoisomer_census(smiles):
    isomers = {Chem.MolToSmiles(isomer) for isomer in EnumerateStereoisomers(Chem.MolFromSmiles(smiles))}
    chiral = sum("@" in isomer for isomer in isomers)
    return chiral, len(isomers) - chiral
