import pytest


# Independent: counted from the structures with the 4n + 2 rule.
@pytest.mark.parametrize(
    ("smiles", "expected"),
    [
        pytest.param("Cc1ccccc1", 1, id="toluene"),
        pytest.param("C1CCCCC1", 0, id="cyclohexane"),
        pytest.param("CCO", 0, id="ethanol"),
        pytest.param("c1ccc2[nH]ccc2c1", 2, id="indole"),
        pytest.param("C1=CC=NC=C1", 1, id="pyridine in Kekule form"),
        pytest.param("c1ccc2cc3ccccc3cc2c1", 3, id="anthracene"),
        pytest.param("c1ccc2c(c1)Cc1ccccc12", 2, id="fluorene"),
        pytest.param("C1=CC=CC=CC=C1", 0, id="cyclooctatetraene"),
    ],
)
def test_molecules(candidate, smiles, expected):
    assert candidate.aromatic_ring_count(smiles) == expected
