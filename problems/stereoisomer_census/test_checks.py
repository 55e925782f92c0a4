import pytest


# Independent: the textbook counts, which follow from each skeleton's symmetry. The pentitols are
# D- and L-arabitol, ribitol and xylitol.
@pytest.mark.parametrize(
    ("smiles", "expected"),
    [
        pytest.param("OC(=O)C(O)C(O)C(=O)O", (2, 1), id="tartaric acid"),
        pytest.param("OCC(O)C(O)C(O)CO", (2, 2), id="pentitols"),
        pytest.param("CC(C)CO", (0, 1), id="isobutanol"),
        pytest.param("CCO", (0, 1), id="ethanol"),
        pytest.param("CCC(C)(O)C=C", (2, 0), id="3-methylpent-1-en-3-ol"),
        pytest.param("CC(O)C(N)C(=O)O", (4, 0), id="threonine"),
        pytest.param("CC1CCC(C)CC1", (0, 2), id="1,4-dimethylcyclohexane"),
        pytest.param("CC1CCCC(C)C1", (2, 1), id="1,3-dimethylcyclohexane"),
        pytest.param("CC=CC=CC", (0, 3), id="hexa-2,4-diene"),
        pytest.param("CC=CC(C)O", (4, 0), id="pent-3-en-2-ol"),
        pytest.param("CC=CC(O)C=CC", (2, 2), id="hepta-2,5-dien-4-ol"),
        pytest.param("OC1C(O)C(O)C(O)C(O)C1O", (2, 7), id="inositols"),
        pytest.param("CC1C=CCCC1", (2, 0), id="3-methylcyclohexene"),
        pytest.param("CC1CCC(=CC(=O)O)CC1", (2, 0), id="4-methylcyclohexylideneacetic acid"),
        pytest.param("CC=C1CCC(=CC)CC1", (0, 2), id="1,4-diethylidenecyclohexane"),
        # The R,R and S,S diols, and two R,S diols that differ in which centre the methyl group faces.
        pytest.param("CC(O)C(=CC)C(C)O", (4, 0), id="3-ethylidenepentane-2,4-diol"),
    ],
)
def test_counts(candidate, smiles, expected):
    assert tuple(candidate.stereoisomer_census(smiles)) == expected
