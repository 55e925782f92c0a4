import pytest


@pytest.mark.parametrize(
    ("mass", "molar_mass", "moles"), [(36.03, 18.015, 2.0), (5.844, 58.44, 0.1), (11, 44, 0.25)]
)
def test_weighed_samples(candidate, mass, molar_mass, moles):
    # Independent: each mass is a round multiple of the molar mass.
    assert candidate.moles_from_mass(mass, molar_mass) == pytest.approx(moles)


def test_microgram_of_protein(candidate):
    assert candidate.moles_from_mass(1.43e-6, 14300.0) == pytest.approx(1e-10, rel=1e-6, abs=0)
