import pytest


def test_water_at_90_celsius(candidate):
    assert candidate.vapor_pressure(40660, 373.15, 101325, 363.15) == pytest.approx(70630, rel=1e-3)


def test_reference_point_is_reproduced(candidate):
    assert candidate.vapor_pressure(38560, 351.4, 101325, 351.4) == pytest.approx(101325, rel=1e-3)


def test_warming_that_doubles_the_pressure(candidate):
    # Independent: from 300 to 320 K, 4800 K * R * ln 2 = 27663 J/mol doubles the pressure.
    assert candidate.vapor_pressure(27663, 300.0, 2500.0, 320.0) == pytest.approx(5000, rel=1e-3)
