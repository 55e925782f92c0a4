import pytest

# Independent: read from the mechanism of each reaction.
REACTIONS = {
    "substitution": ("[CH3:1][Br:2].[OH-:3]>>[OH:3][CH3:1].[Br-:2]", [(1, 2, 1, 0), (1, 3, 0, 1)]),
    "Diels-Alder": (
        "[CH2:1]=[CH:2][CH:3]=[CH2:4].[CH2:5]=[CH2:10]>>[CH2:1]1[CH:2]=[CH:3][CH2:4][CH2:5][CH2:10]1",
        [(1, 2, 2, 1), (1, 10, 0, 1), (2, 3, 1, 2), (3, 4, 2, 1), (4, 5, 0, 1), (5, 10, 2, 1)],
    ),
    "agent and unmapped leaving group": (
        "[CH3:4][C:3](=[O:2])Cl.[NH3:1]>CCN(CC)CC>[NH2:1][C:3]([CH3:4])=[O:2]",
        [(1, 3, 0, 1)],
    ),
    "mapped atom on one side only": ("[CH3:1][CH2:2][Cl:3]>>[CH2:1]=[CH:2][CH3:4]", [(1, 2, 1, 2)]),
    "unmapped atoms on both sides": ("C[C:1]#[N:2]>>C[CH2:1][NH:2]C", [(1, 2, 3, 1)]),
    "furan hydrogenation": (
        "[O:1]1[CH:2]=[CH:3][CH:4]=[CH:5]1>[Pd]>[O:1]1[CH2:2][CH2:3][CH2:4][CH2:5]1",
        [(1, 2, 1.5, 1), (1, 5, 1.5, 1), (2, 3, 1.5, 1), (3, 4, 1.5, 1), (4, 5, 1.5, 1)],
    ),
    "only the notation changes": (
        "[N:1]1=[CH:2][CH:3]=[CH:4][CH:5]=[CH:6]1>>[n:1]1[cH:2][cH:3][cH:4][cH:5][cH:6]1",
        [],
    ),
}


@pytest.mark.parametrize("name", REACTIONS)
def test_reactions(candidate, name):
    reaction, expected = REACTIONS[name]
    assert [tuple(change) for change in candidate.reaction_bond_changes(reaction)] == expected
