import re

import numpy as np
import pytest


def has_curve(lines, x, y, tolerance):
    """Whether one of the lines passes through all of the points."""
    ordered = (line[np.argsort(line[:, 0])] for line in lines if len(line))
    return any(np.allclose(np.interp(x, *line.T), y, rtol=0, atol=tolerance) for line in ordered)


def same_points(markers, x, y, tolerance):
    """Whether every point has a marker, and every marker is at a point."""
    gaps = np.abs(np.reshape(markers, (-1, 1, 2)) - np.column_stack([x, y])).max(axis=2)
    return (gaps < tolerance).any(axis=0).all() and (gaps < tolerance).any(axis=1).all()


@pytest.mark.parametrize(
    "inverse_temperatures, energy, residuals",
    [([3.4, 3.2, 3.0, 2.8], 83.6, [0.1, -0.1, -0.1, 0.1]), ([4.0, 5.0, 4.5], 21.3, [-0.05, -0.05, 0.1])],
)
def test_points_line_and_activation_energy(candidate, inverse_temperatures, energy, residuals):
    # Independent: rates from a known barrier, with residuals orthogonal to a straight line.
    x = np.array(inverse_temperatures)
    line = 22 - energy / 8.31446 * x
    plot = candidate.drawn(1000 / x - 273.15, np.exp(line + residuals))
    assert same_points(plot["markers"], x, line + residuals, 1e-3)
    assert has_curve(plot["lines"], x, line, 0.01)
    notes = " ".join(text for text in plot["texts"] if "kj" in text.lower())
    assert str(energy) in re.findall(r"[-−]?\d+\.\d+", notes)
    assert "1000" in plot["x_label"]
    assert "ln" in plot["y_label"]
