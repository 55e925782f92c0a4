import pytest


@pytest.mark.parametrize(
    ("pressure", "constant", "fraction"), [(2.0, 50.0, 0.04), (0.15, 30.0, 0.005), (4e-4, 1600.0, 2.5e-7)]
)
def test_dilute_solutions(candidate, pressure, constant, fraction):
    # Independent: each pressure is the one that the chosen mole fraction exerts.
    assert candidate.henry_solubility(pressure, constant) == pytest.approx(fraction, rel=1e-6, abs=0)
