from itertools import combinations, permutations


def matched_molecular_pairs(smiles_list, max_substituent):
    def cores(smiles):
        molecule = Chem.AddHs(Chem.MolFromSmiles(smiles))
        sizes = {}
        for ends in molecule.GetSubstructMatches(Chem.MolFromSmarts("*-!@*")):
            cut = Chem.FragmentOnBonds(molecule, [molecule.GetBondBetweenAtoms(*ends).GetIdx()])
            for core, substituent in permutations(Chem.GetMolFrags(cut, asMols=True)):
                if core.GetNumHeavyAtoms() and substituent.GetNumHeavyAtoms() <= max_substituent:
                    sizes[Chem.MolToSmiles(core)] = core.GetNumHeavyAtoms()
        return sizes

    entries = [(index, Chem.CanonSmiles(smiles), cores(smiles)) for index, smiles in enumerate(smiles_list)]
    pairs = []
    for (i, smiles_i, cores_i), (j, smiles_j, cores_j) in combinations(entries, 2):
        shared = [size for core, size in cores_i.items() if core in cores_j]
        if shared and smiles_i != smiles_j:
            pairs.append((i, j, max(shared)))
    return pairs
