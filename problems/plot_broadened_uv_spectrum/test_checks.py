import numpy as np
import pytest


def has_curve(lines, x, y, tolerance):
    """Whether one of the lines passes through all of the points."""
    ordered = (line[np.argsort(line[:, 0])] for line in lines if len(line))
    return any(np.allclose(np.interp(x, *line.T), y, rtol=0, atol=tolerance) for line in ordered)


# Independent: the area for unit strength, N_A e^2 / (4 eps0 m_e c^2 ln 10), in L/(mol cm) times eV.
AREA = (
    6.02214e23
    * 1.602177e-19**2
    / (4 * 8.854188e-12 * 9.109384e-31 * 2.997925e8**2 * np.log(10))
    / 10
    / 8065.544
)


@pytest.mark.parametrize(
    "energies, strengths, fwhm", [([4.0], [0.5], 0.6), ([5.2, 3.0, 3.3, 4.1], [0.3, 0.1, 0.25, 0.0], 0.35)]
)
def test_band_shapes_and_heights(candidate, energies, strengths, fwhm):
    wavelengths = np.linspace(200, 500, 151)
    expected = sum(
        AREA * strength / (1.064467 * fwhm) * 0.5 ** ((2 * (1239.842 / wavelengths - energy) / fwhm) ** 2)
        for energy, strength in zip(energies, strengths)
    )
    plot = candidate.drawn(np.array(energies), np.array(strengths), fwhm, wavelengths)
    assert has_curve(plot["lines"], wavelengths, expected, 0.01 * expected.max())
    assert "wavelength" in plot["x_label"]
    assert "nm" in plot["x_label"]
    assert "molar absorption coefficient" in " ".join(plot["y_label"].split())
    assert "cm" in plot["y_label"]
