import pytest

# Independent: molar mass times count over cell volume; 1 g/cm^3 is 602.214 Da/nm^3.


def test_water_in_a_changing_box(candidate):
    expected = [8 * 18.015 / 602.214 / volume for volume in (0.62**3, 0.60 * 0.64 * 0.70)]
    assert list(candidate.simulation_box_density("data/water.gro")) == pytest.approx(expected, rel=5e-4)


def test_ammonia_in_a_triclinic_cell(candidate):
    expected = [8 * 17.031 / 602.214 / (0.78 * 0.78 * 0.55)]
    assert list(candidate.simulation_box_density("data/ammonia.gro")) == pytest.approx(expected, rel=5e-4)
