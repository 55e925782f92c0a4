import pytest


# Independent: each parent was written from its name, then put in RDKit's canonical form.
@pytest.mark.parametrize(
    ("smiles", "expected"),
    [
        pytest.param("[Na+].CC(=O)[O-]", "CC(=O)O", id="acetic acid"),
        pytest.param("CC[NH3+].[I-]", "CCN", id="ethylamine"),
        pytest.param("O.[NH3+][C@@H](C)C(=O)[O-]", "C[C@H](N)C(=O)O", id="L-alanine"),
        pytest.param("[K+].[O-]c1ccc(cc1)[N+](=O)[O-]", "O=[N+]([O-])c1ccc(O)cc1", id="4-nitrophenol"),
        pytest.param("c1cc[nH+]cc1.[Cl-]", "c1ccncc1", id="pyridine"),
        pytest.param("[Na+].c1cc[n-]c1", "c1cc[nH]c1", id="pyrrole"),
        pytest.param("C[N+](C)(C)CC(=O)[O-]", "C[N+](C)(C)CC(=O)O", id="protonated betaine"),
        pytest.param("[O-][n+]1ccccc1", "[O-][n+]1ccccc1", id="pyridine N-oxide"),
        pytest.param("C[S+2](C)([O-])[O-]", "C[S+2](C)([O-])[O-]", id="charge-separated dimethyl sulfone"),
        pytest.param("[O-]C(=O)/C=C/C(=O)[O-].[Ca+2]", "O=C(O)/C=C/C(=O)O", id="fumaric acid"),
        pytest.param("CCCO", "CCCO", id="propanol"),
    ],
)
def test_parents(candidate, smiles, expected):
    assert candidate.canonical_parent(smiles) == expected
