import pytest


@pytest.mark.parametrize(
    "case",
    [
        pytest.param((0.3, 61.08, 0.22, 0.48, 3.6, 10.0, 85.0, 0.6, 40.7), id="ethanolamine"),
        pytest.param((0.5, 119.16, 0.05, 0.15, 3.3, 20.0, 55.0, 0.25, 41.0), id="tertiary amine"),
        pytest.param((0.4, 86.14, 0.0, 0.8, 3.0, 5.0, 70.0, 1.0, 40.0), id="dry overhead"),
    ],
)
def test_balance_around_one_tonne(candidate, case):
    # Independent: the streams that carry one tonne of CO2, each with its heat in kJ.
    fraction, molar_mass, lean, rich, capacity, approach, desorption, overhead, vaporization = case
    co2 = 1e6 / 44.009
    solvent_kg = co2 / (rich - lean) * molar_mass / 1000 / fraction
    steam = co2 / overhead - co2
    duty = co2 * desorption + solvent_kg * capacity * approach + steam * vaporization
    assert candidate.solvent_regeneration_energy(*case) == pytest.approx(duty / 1e6, rel=1e-3)


@pytest.mark.parametrize("lean", [0.4, 0.5])
def test_nothing_is_stripped(candidate, lean):
    with pytest.raises(ValueError):
        candidate.solvent_regeneration_energy(0.3, 61.08, lean, 0.4, 3.6, 10.0, 85.0, 0.6, 40.7)
