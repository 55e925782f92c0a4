import math

import pytest


def test_a_factor_of_ten(candidate):
    # Independent: at 298.15 K, each 5.708 kJ/mol is a factor of ten.
    assert candidate.equilibrium_constant(-5708.0, 298.15) == pytest.approx(10.0, rel=2e-3)


def test_ionization_of_water(candidate):
    assert candidate.equilibrium_constant(14 * 5708.0, 298.15) == pytest.approx(1e-14, rel=2e-2, abs=0)


def test_high_temperature(candidate):
    assert candidate.equilibrium_constant(8314.5, 1000.0) == pytest.approx(1 / math.e, rel=2e-3)


def test_no_driving_force(candidate):
    assert candidate.equilibrium_constant(0.0, 500.0) == pytest.approx(1.0)
