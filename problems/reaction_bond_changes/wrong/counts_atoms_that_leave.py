def reaction_bond_changes(reaction_smiles):
    def read(smiles):
        molecule = Chem.MolFromSmiles(smiles)
        orders = {}
        for bond in molecule.GetBonds():
            ends = bond.GetBeginAtom().GetAtomMapNum(), bond.GetEndAtom().GetAtomMapNum()
            orders[tuple(sorted(ends))] = bond.GetBondTypeAsDouble()
        return {atom.GetAtomMapNum() for atom in molecule.GetAtoms() if atom.GetAtomMapNum()}, orders

    reactants, _, products = reaction_smiles.split(">")
    mapped_before, before = read(reactants)
    _, after = read(products)
    changes = []
    for pair in sorted({*before, *after}):
        old, new = before.get(pair, 0), after.get(pair, 0)
        if old != new and mapped_before.issuperset(pair):
            changes.append((*pair, old, new))
    return changes
