import re

import numpy as np
import pytest

LIGHT, HEAVY = (4.018, 1203.8, -53.2), (4.14, 1463.2, -58.0)


def has_curve(lines, x, y, tolerance):
    """Whether one of the lines passes through all of the points."""
    ordered = (line[np.argsort(line[:, 0])] for line in lines if len(line))
    return any(np.allclose(np.interp(x, *line.T), y, rtol=0, atol=tolerance) for line in ordered)


@pytest.mark.parametrize("first, second, pressure", [(LIGHT, HEAVY, 2.5), (HEAVY, LIGHT, 0.4)])
def test_bubble_and_dew_lines(candidate, first, second, pressure):
    # Independent: each composition's bubble and dew pressures are inverted for the temperature.
    t = np.linspace(280, 500, 881)
    p1, p2 = (10 ** (a - b / (t + c)) for a, b, c in (first, second))
    fractions = np.linspace(0, 1, 21)
    bubble = [np.interp(pressure, x * p1 + (1 - x) * p2, t) for x in fractions]
    dew = [np.interp(pressure, 1 / (y / p1 + (1 - y) / p2), t) for y in fractions]
    plot = candidate.drawn(first, second, pressure)
    assert has_curve(plot["lines"]["bubble point"], fractions, bubble, 0.31)
    assert has_curve(plot["lines"]["dew point"], fractions, dew, 0.31)
    assert "mole fraction" in plot["x_label"]
    assert "temperature" in plot["y_label"]
    assert re.search(r"\b(k|kelvins?)\b", plot["y_label"])
