import pytest


def test_one_electronvolt(candidate):
    # Independent: a photon of 1239.84 nm carries 1 eV.
    assert float(candidate.photon_energy(1239.84)) == pytest.approx(1.602177e-19, rel=2e-3, abs=0)


@pytest.mark.parametrize(
    "wavelength, energy", [(500, 3.9729e-19), (0.15406, 1.2894e-15), (10600.0, 1.8740e-20)]
)
def test_from_x_rays_to_infrared(candidate, wavelength, energy):
    assert float(candidate.photon_energy(wavelength)) == pytest.approx(energy, rel=2e-3, abs=0)
