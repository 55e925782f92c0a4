import pytest

BMIM = "CCCCn1cc[n+](C)c1"
DICATION = "C[n+]1ccn(CCCn2cc[n+](C)c2)c1"
SULFATE = "[O-]S(=O)(=O)[O-]"


# Independent: formula masses summed from the molecular formulas named in the ids.
@pytest.mark.parametrize(
    ("cation", "anion", "formula_mass", "fraction"),
    [
        pytest.param(DICATION, "[Br-]", 366.10, 0.2, id="C11H18Br2N4"),
        pytest.param(BMIM, "F[B-](F)(F)F", 226.02, 0.03, id="C8H15BF4N2"),
        pytest.param(BMIM, SULFATE, 374.50, 0.5, id="C16H30N4O4S"),
        pytest.param(DICATION, SULFATE, 302.35, 0.1, id="C11H18N4O4S"),
        pytest.param("CC[NH3+]", "[O-][N+](=O)[O-]", 108.10, 0.6, id="C2H8N2O3"),
    ],
)
def test_salts(candidate, cation, anion, formula_mass, fraction):
    salt_kg = (1 - fraction) * formula_mass / 1000
    assert candidate.ionic_liquid_co2_molality(cation, anion, fraction) == pytest.approx(
        fraction / salt_kg, rel=5e-4
    )


@pytest.mark.parametrize(
    ("cation", "anion"),
    [
        ("C1CC[NH3+]", "[Cl-]"),
        (BMIM, "F[B-](F"),
        ("C[N+](C)(C)CC(=O)[O-]", "[Cl-]"),
        (BMIM, "CC(=O)O"),
        ("[Cl-]", BMIM),
    ],
)
def test_not_a_salt(candidate, cation, anion):
    with pytest.raises(ValueError):
        candidate.ionic_liquid_co2_molality(cation, anion, 0.1)
