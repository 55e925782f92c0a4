import pytest


@pytest.mark.parametrize(
    ("enthalpy", "temperature", "entropy", "energy"),
    [(-92000.0, 300.0, -200.0, -32000.0), (178000.0, 1500.0, 160.0, -62000.0), (5000.0, 250.0, -8.0, 7000.0)],
)
def test_reactions(candidate, enthalpy, temperature, entropy, energy):
    assert candidate.gibbs_energy(enthalpy, temperature, entropy) == pytest.approx(energy)


def test_superheated_liquid(candidate):
    # Independent: the change vanishes at the boiling point, 400 K, and falls by the entropy per kelvin.
    assert candidate.gibbs_energy(34000.0, 401.0, 85.0) == pytest.approx(-85.0)
