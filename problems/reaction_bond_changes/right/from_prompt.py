from rdkit import Chem


def read_side(smiles):
    mol = Chem.MolFromSmiles(smiles)
    orders = {}
    for bond in mol.GetBonds():
        ends = sorted([bond.GetBeginAtom().GetAtomMapNum(), bond.GetEndAtom().GetAtomMapNum()])
        orders[tuple(ends)] = bond.GetBondTypeAsDouble()
    return {atom.GetAtomMapNum() for atom in mol.GetAtoms()} - {0}, orders


def reaction_bond_changes(reaction_smiles):
    reactants, _, products = reaction_smiles.split(">")
    left, before = read_side(reactants)
    right, after = read_side(products)
    return [
        (*pair, before.get(pair, 0), after.get(pair, 0))
        for pair in sorted({*before, *after})
        if set(pair) <= left & right and before.get(pair) != after.get(pair)
    ]
