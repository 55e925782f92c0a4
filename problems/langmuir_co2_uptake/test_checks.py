import pytest


def test_half_saturation(candidate):
    # Independent: half of the sites fill at the reciprocal of the affinity.
    assert candidate.langmuir_co2_uptake(5.0, 4.0, 0.25) == pytest.approx(2.5)


def test_flue_gas(candidate):
    assert candidate.langmuir_co2_uptake(3.2, 20.0, 0.15) == pytest.approx(2.4)


def test_henry_and_saturation_limits(candidate):
    assert candidate.langmuir_co2_uptake(6.0, 0.5, 1e-5) == pytest.approx(3e-5, rel=1e-4)
    assert candidate.langmuir_co2_uptake(6.0, 1e4, 50.0) == pytest.approx(6.0, rel=1e-4)
