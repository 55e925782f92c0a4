from rdkit.Chem.Scaffolds.MurckoScaffold import MurckoScaffoldSmiles


def scaffold_split(smiles_list, max_train):
    groups = {}
    for index, smiles in enumerate(smiles_list):
        groups.setdefault(MurckoScaffoldSmiles(smiles=smiles, includeChirality=False), []).append(index)
    train, test = [], []
    for group in sorted(groups.values(), key=len, reverse=True):
        (train if len(train) + len(group) <= max_train else test).extend(group)
    return sorted(train), sorted(test)
