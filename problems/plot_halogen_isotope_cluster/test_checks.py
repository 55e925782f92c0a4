import numpy as np
import pytest


@pytest.mark.parametrize(
    "mass, n_chlorine, n_bromine, heights",
    [
        (128, 1, 1, [77.4, 100, 24.1]),
        (118, 3, 0, [100, 96.0, 30.7, 3.3]),
        (172, 0, 2, [51.4, 100, 48.6]),
        (78, 0, 0, [100]),
    ],
)
def test_familiar_clusters(candidate, mass, n_chlorine, n_bromine, heights):
    # Independent: binomial expansions of the ratios 37Cl/35Cl = 0.320 and 81Br/79Br = 0.973.
    plot = candidate.drawn(mass, n_chlorine, n_bromine)
    masses, bottoms, tops = np.array(sorted(set(plot["sticks"]))).reshape(-1, 3).T
    assert list(masses) == pytest.approx([mass + 2 * step for step in range(len(heights))], abs=0.01)
    assert list(tops) == pytest.approx(heights, abs=0.5)
    assert max(tops) == pytest.approx(100, abs=0.01)
    assert np.allclose(bottoms, 0, atol=1e-6)
    assert "m/z" in plot["x_label"].replace("$", "")
    assert "relative" in plot["y_label"]
