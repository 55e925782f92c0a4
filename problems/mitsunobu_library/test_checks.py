import pytest

ACETIC = "CC(=O)O"

# Independent: each ester was written from its alcohol's SMILES, with the acyl group put on the oxygen
# and that carbon's @ and @@ exchanged, and then put in RDKit's canonical form.
LIBRARIES = {
    "butan-2-ol inverts": (["CC[C@@H](C)O"], [ACETIC], ["CC[C@H](C)OC(C)=O"]),
    "oxygen written first": (["O[C@@H](C)c1ccccc1"], ["OC=O"], ["C[C@@H](OC=O)c1ccccc1"]),
    "menthol gives neomenthyl": (
        ["CC(C)[C@@H]1CC[C@@H](C)C[C@H]1O"],
        [ACETIC],
        ["CC(=O)O[C@H]1C[C@H](C)CC[C@H]1C(C)C"],
    ),
    "achiral ring swaps cis and trans": (["C[C@H]1CC[C@@H](O)CC1"], [ACETIC], ["CC(=O)O[C@H]1CC[C@H](C)CC1"]),
    "meso diol gives two enantiomers": (
        ["C[C@H](O)[C@H](O)C"],
        [ACETIC],
        ["CC(=O)O[C@H](C)[C@@H](C)O", "CC(=O)O[C@@H](C)[C@H](C)O"],
    ),
    "C2-symmetric diol gives one ester": (["C[C@H](O)[C@@H](O)C"], [ACETIC], ["CC(=O)O[C@H](C)[C@H](C)O"]),
    "primary site leaves its neighbour alone": (
        ["C[C@H](O)CO"],
        [ACETIC],
        ["CC(=O)OC[C@H](C)O", "CC(=O)O[C@H](C)CO"],
    ),
    "double bonds and the acid keep their geometry": (
        [r"C/C=C\[C@H](C)O"],
        ["OC(=O)/C=C/C", "OC(=O)[C@H](C)Cl"],
        [r"C/C=C\[C@@H](C)OC(=O)/C=C/C", r"C/C=C\[C@@H](C)OC(=O)[C@H](C)Cl"],
    ),
    "diacids and repeated reactants": (
        ["CCO", "OCC"],
        ["OC(=O)CCC(=O)O", "OC(=O)C(C)CC(=O)O"],
        ["CCOC(=O)CCC(=O)O", "CCOC(=O)C(C)CC(=O)O", "CCOC(=O)CC(C)C(=O)O"],
    ),
    "hydroxyls written in brackets": (["CC[OH]"], ["CC(=O)[OH]"], ["CCOC(C)=O"]),
    "unspecified stays unspecified": (["CCC(C)O"], [ACETIC], ["CCC(C)OC(C)=O"]),
    "other hydroxyls do not react": (["CC(C)(C)O", "Oc1ccccc1", "OC1CCCCO1", "CCC(=O)O"], [ACETIC], []),
    "an ester is not an acid": (["CCO"], ["CC(=O)OC"], []),
}


@pytest.mark.parametrize("name", LIBRARIES)
def test_libraries(candidate, name):
    alcohols, acids, expected = LIBRARIES[name]
    assert sorted(candidate.canonical_esters(alcohols, acids)) == sorted(expected)
