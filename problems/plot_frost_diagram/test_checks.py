import numpy as np
import pytest


def has_curve(lines, x, y, tolerance):
    """Whether one of the lines passes through all of the points."""
    ordered = (line[np.argsort(line[:, 0])] for line in lines if len(line))
    return any(np.allclose(np.interp(x, *line.T), y, rtol=0, atol=tolerance) for line in ordered)


@pytest.mark.parametrize(
    "species, states, potentials, equivalents",
    [
        (
            ["ClO4-", "ClO3-", "HClO", "Cl2", "Cl-"],
            [7, 5, 1, 0, -1],
            [1.2, 1.43, 1.63, 1.36],
            [9.75, 7.35, 1.63, 0, -1.36],
        ),
        (["Fe3+", "Fe2+", "Fe"], [3, 2, 0], [0.77, -0.44], [-0.11, -0.88, 0]),
        (["O2", "H2O2", "H2O"], [0, -1, -2], [0.70, 1.76], [0, -0.70, -2.46]),
    ],
)
def test_volt_equivalents(candidate, species, states, potentials, equivalents):
    # Independent: electrons times potential, summed outwards from the free element.
    plot = candidate.drawn(species, states, potentials)
    assert has_curve(plot["lines"], states, equivalents, 1e-3)
    points = np.column_stack([states, equivalents])
    for index, name in enumerate(species):
        distances = np.linalg.norm((points - plot["notes"][name]) / np.ptp(points, axis=0), axis=1)
        assert distances.argmin() == index, f"{name} is nearer to another point"
    assert "oxidation state" in plot["x_label"]
    assert "volt equivalent" in plot["y_label"]
