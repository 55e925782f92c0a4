from rdkit.Chem.Scaffolds import MurckoScaffold


def scaffold_split(smiles_list, max_train):
    groups = {}
    for index, smiles in enumerate(smiles_list):
        groups.setdefault(MurckoScaffold.MurckoScaffoldSmiles(smiles), []).append(index)
    train, test = [], []
    for group in sorted(groups.values(), key=len, reverse=True):
        if len(train) + len(group) <= max_train:
            train += group
        else:
            test += group
    return sorted(train), sorted(test)
