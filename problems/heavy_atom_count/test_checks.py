import pytest


# Independent: counted from each molecular formula.
@pytest.mark.parametrize(
    ("smiles", "expected"),
    [
        ("CCO", 3),
        ("ClC(Cl)Br", 4),
        ("Cn1cnc2c1c(=O)n(C)c(=O)n2C", 14),
        ("C[C@H]([NH3+])C(=O)[O-]", 6),
        ("[Na+].[Cl-]", 2),
    ],
)
def test_molecules(candidate, smiles, expected):
    assert candidate.heavy_atom_count(smiles) == expected


@pytest.mark.parametrize(("smiles", "expected"), [("[H]O[H]", 1), ("[2H]C(Cl)(Cl)Cl", 4), ("[H][H]", 0)])
def test_written_hydrogens_do_not_count(candidate, smiles, expected):
    assert candidate.heavy_atom_count(smiles) == expected
