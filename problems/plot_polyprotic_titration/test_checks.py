import numpy as np
import pytest


def has_curve(lines, x, y, tolerance):
    """Whether one of the lines passes through all of the points."""
    ordered = (line[np.argsort(line[:, 0])] for line in lines if len(line))
    return any(np.allclose(np.interp(x, *line.T), y, rtol=0, atol=tolerance) for line in ordered)


def volume_to_reach(ph, pkas, acid, acid_volume, base):
    weights = 10.0 ** np.cumsum([0 * ph, *(ph - pka for pka in pkas)], axis=0)
    removed = np.arange(len(pkas) + 1) @ weights / weights.sum(axis=0)
    excess = 10.0**-ph - 10.0 ** (ph - 14)
    return acid_volume * (acid * removed - excess) / (base + excess)


@pytest.mark.parametrize(
    "system, last_ph, equivalences",
    [
        (([3.13, 4.76, 6.40], 0.05, 20.0, 0.125), 12.5, [8, 16, 24]),
        (([2.15, 7.20, 12.35], 0.1, 25.0, 0.2), 11.9, [12.5, 25]),
        (([7.5], 2e-5, 50.0, 1e-4), 9.5, [10]),
    ],
)
def test_curve_and_equivalence_points(candidate, system, last_ph, equivalences):
    # Independent: the charge balance gives the volume as an explicit function of pH.
    fine = np.linspace(1, last_ph, 4001)
    ph = np.linspace(np.interp(0, volume_to_reach(fine, *system), fine), last_ph, 25)
    volumes = np.array([0, *volume_to_reach(ph[1:], *system)])
    plot = candidate.drawn(*system, volumes)
    assert has_curve(plot["lines"], volumes, ph, 0.021)
    verticals = {
        round(line[0, 0], 3) for line in plot["lines"] if len(line) > 1 and np.ptp(line[:, 0]) < 1e-6
    }
    assert sorted(verticals) == pytest.approx(equivalences, abs=0.01)
    assert "volume" in plot["x_label"]
    assert "ml" in plot["x_label"]
    assert "ph" in plot["y_label"]
