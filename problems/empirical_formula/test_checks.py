import pytest

WEIGHTS = {
    "H": 1.008,
    "B": 10.81,
    "C": 12.011,
    "N": 14.007,
    "O": 15.999,
    "Cl": 35.45,
    "K": 39.098,
    "Cr": 51.996,
    "Fe": 55.845,
    "Br": 79.904,
}


# Independent: each analysis is computed forwards from a known molecular formula.
@pytest.mark.parametrize(
    ("atoms", "formula"),
    [
        ({"O": 4, "H": 8, "C": 9}, "C9H8O4"),
        ({"C": 6, "H": 12, "O": 6}, "CH2O"),
        ({"N": 4, "O": 2, "C": 8, "H": 10}, "C4H5N2O"),
        ({"O": 4, "Fe": 3}, "Fe3O4"),
        ({"K": 2, "Cr": 2, "O": 7}, "Cr2K2O7"),
        ({"Br": 1, "Cl": 1, "C": 1, "H": 2}, "CH2BrCl"),
        ({"H": 3, "B": 1, "O": 3}, "BH3O3"),
        ({"Br": 4, "C": 1}, "CBr4"),
        ({"C": 6, "H": 8, "O": 7}, "C6H8O7"),
        ({"C": 12, "H": 22, "O": 1}, "C12H22O"),
        ({"C": 7, "H": 8}, "C7H8"),
        ({"O": 3}, "O"),
    ],
)
def test_known_compounds(candidate, atoms, formula):
    masses = {symbol: count * WEIGHTS[symbol] for symbol, count in atoms.items()}
    analysis = {symbol: round(100 * mass / sum(masses.values()), 3) for symbol, mass in masses.items()}
    assert candidate.empirical_formula(analysis) == formula


def test_measurement_error_is_rounded_away(candidate):
    # The H/C ratio of this analysis is 2.93.
    assert candidate.empirical_formula({"C": 80.26, "H": 19.74}) == "CH3"
