import pytest

LINEAR = {"CO2": (38.0, 0.012), "H2O": (30.0, 0.011), "O2": (28.5, 0.0045), "N2": (27.5, 0.004)}
CONSTANT = {"CO2": (54.0, 0.0), "H2O": (43.0, 0.0), "O2": (35.0, 0.0), "N2": (33.0, 0.0)}


@pytest.mark.parametrize("capacities", [LINEAR, CONSTANT])
@pytest.mark.parametrize(
    ("atoms", "excess", "flue", "flame"),
    [
        pytest.param(
            (2, 6, 1), 0.5, {"CO2": 2, "H2O": 3, "O2": 1.5, "N2": 4.5 * 79 / 21}, 1800.0, id="ethanol"
        ),
        pytest.param((1, 4, 0), 0.0, {"CO2": 1, "H2O": 2, "N2": 2 * 79 / 21}, 2320.0, id="methane"),
        pytest.param((0, 2, 0), 3.0, {"H2O": 1, "O2": 1.5, "N2": 2 * 79 / 21}, 1100.0, id="lean hydrogen"),
    ],
)
def test_heat_warms_the_flue_gas(candidate, capacities, atoms, excess, flue, flame):
    # Independent: the flame temperature is chosen, and the heat that reaches it is summed gas by gas.
    mean = (flame + 298.15) / 2
    heat = sum(moles * (capacities[gas][0] + capacities[gas][1] * mean) for gas, moles in flue.items()) * (
        flame - 298.15
    )
    assert candidate.adiabatic_flame_temperature(atoms, heat / 1000, excess, capacities) == pytest.approx(
        flame, abs=0.8
    )
