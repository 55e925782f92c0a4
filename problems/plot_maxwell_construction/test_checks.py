import numpy as np
import pytest

VOLUMES = np.geomspace(0.48, 8, 200)


def has_curve(lines, x, y, tolerance):
    """Whether one of the lines passes through all of the points."""
    ordered = (line[np.argsort(line[:, 0])] for line in lines if len(line))
    return any(np.allclose(np.interp(x, *line.T), y, rtol=0, atol=tolerance) for line in ordered)


def coexistence(y):
    """Temperature, pressure and both volumes, for half the entropy of vaporization y."""
    f = (y * np.cosh(y) - np.sinh(y)) / (np.sinh(y) * np.cosh(y) - y)
    g = 1 + 2 * f * np.cosh(y) + f**2
    volumes = (1 + np.exp([-y, y]) / f) / 3
    return 27 * f * (f + np.cosh(y)) / (4 * g**2), 27 * f**2 * (1 - f**2) / g**2, *volumes


def horizontals(plot):
    return [line for line in plot["lines"] if len(line) > 1 and np.ptp(line[:, 1]) < 1e-4]


def assert_isotherm(plot, temperature):
    assert has_curve(plot["lines"], VOLUMES, temperature * 8 / 3 / (VOLUMES - 1 / 3) - 3 / VOLUMES**2, 1e-3)
    assert "volume" in plot["x_label"]
    assert "pressure" in plot["y_label"]


@pytest.mark.parametrize("half_entropy", [1.5, 0.45])
def test_tie_line(candidate, half_entropy):
    # Independent: Lekner's exact parametric solution of the coexistence curve.
    temperature, pressure, liquid, vapour = coexistence(half_entropy)
    plot = candidate.drawn(float(temperature), VOLUMES)
    assert_isotherm(plot, temperature)
    assert horizontals(plot)
    for line in horizontals(plot):
        found = [line[0, 1], line[:, 0].min(), line[:, 0].max()]
        assert found == pytest.approx([pressure, liquid, vapour], rel=5e-3)


@pytest.mark.parametrize("temperature", [1.0, 1.2])
def test_no_tie_line_from_the_critical_point_up(candidate, temperature):
    plot = candidate.drawn(temperature, VOLUMES)
    assert_isotherm(plot, temperature)
    assert not horizontals(plot)
