import pytest


def test_molar_volume_at_the_ice_point(candidate):
    # Independent: a mole of ideal gas fills 22.414 L at 273.15 K and one atmosphere.
    assert candidate.ideal_gas_pressure(1.0, 273.15, 0.022414) == pytest.approx(101325, rel=1e-3)


@pytest.mark.parametrize(
    ("moles", "temperature", "volume", "pressure"), [(2.5, 400.0, 0.01, 831446), (0.002, 77.0, 3.0, 0.42681)]
)
def test_other_states(candidate, moles, temperature, volume, pressure):
    assert candidate.ideal_gas_pressure(moles, temperature, volume) == pytest.approx(pressure, rel=1e-3)
