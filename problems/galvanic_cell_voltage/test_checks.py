import pytest


@pytest.mark.parametrize(
    ("first", "second", "voltage"),
    [
        ((0.80, 1, 0.01), (0.34, 2, 0.1), 0.46 - 1.5 * 0.05916),
        ((-0.76, 2, 1.0), (0.34, 2, 1.0), 1.10),
        ((-1.66, 3, 0.001), (-0.25, 2, 0.01), 1.41),
    ],
)
def test_cells_at_room_temperature(candidate, first, second, voltage):
    # Independent: an electrode moves by 59.16 mV per decade and unit charge at 298.15 K.
    assert candidate.galvanic_cell_voltage(first, second, 298.15) == pytest.approx(voltage, abs=3e-4)


def test_dilution_can_reverse_a_cell(candidate):
    lead, tin = (-0.13, 2, 1e-4), (-0.14, 2, 1.0)
    assert candidate.galvanic_cell_voltage(lead, tin, 298.15) == pytest.approx(0.10832, rel=2e-3)


def test_hot_concentration_cell(candidate):
    assert candidate.galvanic_cell_voltage((0.8, 1, 0.001), (0.8, 1, 0.1), 350.0) == pytest.approx(
        0.13890, rel=2e-3
    )
