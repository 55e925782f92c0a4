import pytest


@pytest.mark.parametrize(
    "absorbance, absorptivity, path, concentration",
    [(0.622, 6220, 1.0, 1e-4), (0.3, 15000, 0.2, 1e-4), (1.5, 12.0, 5.0, 0.025)],
)
def test_known_solutions(candidate, absorbance, absorptivity, path, concentration):
    # Independent: each absorbance was worked forwards from a round concentration.
    result = candidate.beer_lambert_concentration(absorbance, absorptivity, path)
    assert float(result) == pytest.approx(concentration, rel=1e-6)


def test_blank(candidate):
    assert float(candidate.beer_lambert_concentration(0.0, 6220, 1.0)) == 0
