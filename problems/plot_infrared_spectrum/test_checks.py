import numpy as np
import pytest


def has_curve(lines, x, y, tolerance):
    """Whether one of the lines passes through all of the points."""
    ordered = (line[np.argsort(line[:, 0])] for line in lines if len(line))
    return any(np.allclose(np.interp(x, *line.T), y, rtol=0, atol=tolerance) for line in ordered)


@pytest.mark.parametrize(
    "wavenumbers, absorbances, percent",
    [
        ([600.0, 1700.0, 2400.0, 3900.0], [0.0, 2.0, 0.30103, 1.0], [100, 1, 50, 10]),
        ([3500.0, 2900.0, 1100.0], [0.60206, 0.09691, 3.0], [25, 80, 0.1]),
    ],
)
def test_transmittance_on_a_falling_axis(candidate, wavenumbers, absorbances, percent):
    # Independent: absorbances of 0, 1 and 2 let through 100%, 10% and 1% of the light.
    plot = candidate.drawn(np.array(wavenumbers), np.array(absorbances))
    assert has_curve(plot["lines"], wavenumbers, percent, 0.01)
    assert plot["inverted"] == [True, False]
    assert "wavenumber" in plot["x_label"]
    assert "cm" in plot["x_label"]
    assert "transmittance" in plot["y_label"]
    assert "%" in plot["y_label"] or "percent" in plot["y_label"]
