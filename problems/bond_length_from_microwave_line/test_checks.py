import pytest


def test_carbon_monoxide(candidate):
    # Independent: the 115.271 GHz line of CO gives its known ground-state length of 1.131 angstrom.
    length = candidate.bond_length_from_microwave_line(115.271, 0, 12.0, 15.9949)
    assert float(length) == pytest.approx(1.131, rel=1e-3)


@pytest.mark.parametrize(
    "j, mass_a, mass_b, length", [(3, 1.0078, 34.9689, 1.284), (11, 22.9898, 78.9183, 2.5)]
)
def test_higher_lines(candidate, j, mass_a, mass_b, length):
    constant = 505.379 * (1 / mass_a + 1 / mass_b) / length**2
    frequency = constant * ((j + 1) * (j + 2) - j * (j + 1))
    result = candidate.bond_length_from_microwave_line(frequency, j, mass_a, mass_b)
    assert float(result) == pytest.approx(length, rel=1e-3)
