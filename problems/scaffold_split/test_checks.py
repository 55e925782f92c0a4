import pytest

# Independent: by inspection the groups are benzene (1, 3, 6), pyridine (0, 5), acyclic (2, 7),
# cyclohexane (4) and diphenylmethane (8).
LIBRARY = [
    "Cc1ccncc1",
    "Oc1ccccc1",
    "CCO",
    "CCC1=CC=CC=C1",
    "OC1CCCCC1",
    "n1ccccc1Cl",
    "c1ccccc1",
    "CC(=O)O",
    "Cc1ccccc1Cc1ccccc1",
]


def split(candidate, library, max_train):
    train, test = candidate.scaffold_split(library, max_train)
    return list(train), list(test)


@pytest.mark.parametrize(
    ("max_train", "train"),
    [(5, [0, 1, 3, 5, 6]), (6, [0, 1, 3, 4, 5, 6]), (2, [0, 5]), (7, [0, 1, 2, 3, 5, 6, 7]), (0, [])],
)
def test_groups_are_placed_whole(candidate, max_train, train):
    test = [index for index in range(len(LIBRARY)) if index not in train]
    assert split(candidate, LIBRARY, max_train) == (train, test)


def test_cis_and_trans_decalin_share_a_scaffold(candidate):
    library = ["c1ccoc1", "C1CC[C@H]2CCCC[C@H]2C1", "C1CC[C@H]2CCCC[C@@H]2C1"]
    assert split(candidate, library, 2) == ([1, 2], [0])


def test_everything_fits(candidate):
    assert split(candidate, ["CC", "C1CC1"], 10) == ([0, 1], [])
