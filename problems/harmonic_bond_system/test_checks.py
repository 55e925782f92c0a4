import pytest


@pytest.mark.parametrize(
    ("masses", "length", "force_constant", "energies"),
    # Independent: Hooke's law at extensions of -0.01, 0 and 0.03 nm.
    [([1.008, 35.45], 0.127, 300000.0, [15, 0, 135]), ([16.0, 12.0], 0.2, 8000.0, [0.4, 0, 3.6])],
)
def test_masses_and_energy_curve(candidate, masses, length, force_constant, energies):
    result = candidate.stretch([*masses, length, force_constant], [length - 0.01, length, length + 0.03])
    assert result[0] == pytest.approx(masses)
    assert result[1] == 0
    assert result[2] == pytest.approx(energies, abs=1e-5)
