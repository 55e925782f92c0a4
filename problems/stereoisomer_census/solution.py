from itertools import combinations, product


def stereoisomer_census(smiles):
    # RDKit overlooks double bonds that are stereogenic only through other centres, so configurations
    # are compared under the graph's own symmetries.
    molecule = Chem.MolFromSmiles(smiles)
    centres = molecule.GetSubstructMatches(Chem.MolFromSmarts("[CX4;H0,H1]"))
    alkenes = molecule.GetSubstructMatches(Chem.MolFromSmarts("[CX3;H0,H1]=!@[CX3;H0,H1]"))
    units = centres + alkenes

    def is_flipped(unit, image):
        exchanges = []
        for index in unit:
            neighbours = {atom.GetIdx() for atom in molecule.GetAtomWithIdx(index).GetNeighbors()}
            for first, second in combinations(sorted(neighbours - set(unit)), 2):
                exchanges.append(image[first] > image[second])
        return sum(exchanges) % 2

    symmetries = {
        tuple((frozenset(image[index] for index in unit), is_flipped(unit, image)) for unit in units)
        for image in molecule.GetSubstructMatches(molecule, uniquify=False, maxMatches=0)
    }

    def isomer(hands):
        return frozenset(
            frozenset((unit, hand ^ flipped) for (unit, flipped), hand in zip(symmetry, hands))
            for symmetry in symmetries
        )

    chiral, achiral = set(), set()
    for hands in product([False, True], repeat=len(units)):
        mirrored = [hand ^ (unit in centres) for unit, hand in zip(units, hands)]
        (achiral if isomer(hands) == isomer(mirrored) else chiral).add(isomer(hands))
    return len(chiral), len(achiral)
