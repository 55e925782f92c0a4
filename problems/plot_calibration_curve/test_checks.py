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
    "concentrations, slope, intercept, residuals",
    [
        ([1.0, 2.0, 3.0, 4.0], 0.2, 0.1, [0.02, -0.02, -0.02, 0.02]),
        ([0.5, 0.0, 0.25], 1.6, -0.03, [0.03, 0.03, -0.06]),
    ],
)
def test_standards_and_fitted_line(candidate, concentrations, slope, intercept, residuals):
    # Independent: the residuals are orthogonal to a straight line, so the fit is known exactly.
    x = np.array(concentrations)
    line = slope * x + intercept
    plot = candidate.drawn(x, line + residuals)
    assert same_points(plot["markers"], x, line + residuals, 1e-6)
    assert has_curve(plot["lines"], x, line, 1e-3)
    assert "concentration" in plot["x_label"]
    assert "mm" in plot["x_label"]
    assert "absorbance" in plot["y_label"]
