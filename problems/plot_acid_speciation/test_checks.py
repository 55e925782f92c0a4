import numpy as np


def has_curve(lines, x, y, tolerance):
    """Whether one of the lines passes through all of the points."""
    ordered = (line[np.argsort(line[:, 0])] for line in lines if len(line))
    return any(np.allclose(np.interp(x, *line.T), y, rtol=0, atol=tolerance) for line in ordered)


def test_monoprotic_acid(candidate):
    # Independent: the ratio of base to acid is 1:10, 1:1 and 10:1 around the pKa.
    ph = np.array([3.76, 4.76, 5.76])
    plot = candidate.drawn([4.76], ["HOAc", "OAc-"], ph)
    assert has_curve(plot["lines"]["HOAc"], ph, [10 / 11, 1 / 2, 1 / 11], 1e-3)
    assert has_curve(plot["lines"]["OAc-"], ph, [1 / 11, 1 / 2, 10 / 11], 1e-3)
    assert "ph" in plot["x_label"]
    assert "fraction" in plot["y_label"]


def test_three_overlapping_steps(candidate):
    ph = np.linspace(0, 14, 29)
    h, (k1, k2, k3) = 10**-ph, 10 ** -np.array([3.1, 4.0, 6.4])
    terms = {"H3A": h**3, "H2A-": k1 * h**2, "HA2-": k1 * k2 * h, "A3-": k1 * k2 * k3}
    plot = candidate.drawn([3.1, 4.0, 6.4], list(terms), ph)
    for name, term in terms.items():
        assert has_curve(plot["lines"][name], ph, term / sum(terms.values()), 1e-3), name
