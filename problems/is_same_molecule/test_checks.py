import pytest


# Independent: each pair was written to be the same structure, or a different one, by the SMILES rules.
@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("CCO", "OCC", True),
        ("CCO", "COC", False),
        ("CCO", "CCCO", False),
        ("c1ccccc1", "C1=CC=CC=C1", True),
        ("c1ccccc1", "C1CCCCC1", False),
        ("[H]OC([H])([H])[H]", "CO", True),
        ("N[C@@H](C)C(=O)O", "C[C@H](N)C(=O)O", True),
        ("N[C@@H](C)C(=O)O", "N[C@H](C)C(=O)O", False),
        ("C/C=C/C", r"C/C=C\C", False),
        ("C/C=C/C", r"C\C=C\C", True),
        ("CC(C)=O", "CC(O)=C", False),
    ],
)
def test_pairs(candidate, first, second, expected):
    assert candidate.is_same_molecule(first, second) is expected
