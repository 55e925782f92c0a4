import pytest

# Independent: the cores were found by inspection, and are named in each case.
SERIES = {
    "phenyl with H, Cl and OH": (
        ["c1ccccc1", "Clc1ccccc1", "c1ccccc1O"],
        1,
        [(0, 1, 6), (0, 2, 6), (1, 2, 6)],
    ),
    "phenoxy is larger than phenyl": (["Oc1ccccc1", "COc1ccccc1"], 2, [(0, 1, 7)]),
    "3-pyridyl is not 4-pyridyl": (["Fc1cccnc1", "Clc1ccncc1", "n1cc(Br)ccc1"], 1, [(0, 2, 6)]),
    "methyl with nitro at the limit": (["CF", "C[N+](=O)[O-]"], 3, [(0, 1, 1)]),
    "methyl with nitro past the limit": (["CF", "C[N+](=O)[O-]"], 2, []),
    "ethyl with a repeated entry": (["CCO", "OCC", "CCN"], 1, [(0, 2, 2), (1, 2, 2)]),
    "pyrrol-1-yl with H and methyl": (["c1cc[nH]c1", "Cn1cccc1"], 1, [(0, 1, 5)]),
    "rings are not cut": (["C1CC1", "C1CO1"], 2, []),
    "double bonds are not cut": (["O=C=O", "O=C=S"], 1, []),
    "hydrogen is not a core": (["C", "O"], 1, []),
}


@pytest.mark.parametrize("name", SERIES)
def test_series(candidate, name):
    smiles_list, max_substituent, expected = SERIES[name]
    pairs = candidate.matched_molecular_pairs(smiles_list, max_substituent)
    assert [tuple(pair) for pair in pairs] == expected
