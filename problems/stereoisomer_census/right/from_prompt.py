from itertools import combinations, product

from rdkit import Chem


def stereo_units(mol):
    # Each unit maps its one or two carbons to their heavy substituents, in ascending order.
    def substituents(atom, partner=None):
        return sorted(other.GetIdx() for other in atom.GetNeighbors() if other.GetIdx() != partner)

    units = [
        {atom.GetIdx(): substituents(atom)}
        for atom in mol.GetAtoms()
        if atom.GetAtomicNum() == 6 and atom.GetTotalDegree() == 4 and atom.GetDegree() >= 3
    ]
    for a, b in mol.GetSubstructMatches(Chem.MolFromSmarts("[CX3;!H2]=!@[CX3;!H2]")):
        units.append({a: substituents(mol.GetAtomWithIdx(a), b), b: substituents(mol.GetAtomWithIdx(b), a)})
    return units


def stereoisomer_census(smiles):
    mol = Chem.MolFromSmiles(smiles)
    units = stereo_units(mol)
    position = {frozenset(unit): index for index, unit in enumerate(units)}
    symmetries = set()
    for image in mol.GetSubstructMatches(mol, uniquify=False, maxMatches=10**6):
        action = []
        for unit in units:
            swaps = sum(image[a] > image[b] for around in unit.values() for a, b in combinations(around, 2))
            action.append((position[frozenset(image[atom] for atom in unit)], swaps % 2))
        symmetries.add(tuple(action))
    seen = set()
    chiral = achiral = 0
    for parities in product((0, 1), repeat=len(units)):
        if parities in seen:
            continue
        same = {tuple(parities[index] ^ flip for index, flip in action) for action in symmetries}
        seen |= same
        if tuple(parity ^ (len(unit) == 1) for parity, unit in zip(parities, units)) in same:
            achiral += 1
        else:
            chiral += 1
    return chiral, achiral
