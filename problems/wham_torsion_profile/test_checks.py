import numpy as np
import pytest

R = 0.0083145


def test_one_window_is_plain_reweighting(candidate):
    # Independent: with one window, F = -RT ln(count) - bias. The bins at 135, -135 and 45
    # degrees lie 35, 55 and 125 degrees from the centre.
    window = np.array([120.0] * 30 + [190.0] * 7 + [-100.0] * 3 + [370.0] * 2)
    profile = -R * 320 * np.log([10, 2, 30]) - 2 * np.radians([55, 125, 35]) ** 2
    first, third, fourth = profile - profile.min()
    result = candidate.wham_torsion_profile([window], [170.0], [4.0], 4, 320.0)
    assert list(result) == pytest.approx([first, np.inf, third, fourth], abs=0.01)


@pytest.mark.parametrize(("n_bins", "temperature"), [(24, 300.0), (15, 420.0)])
def test_butane_like_torsion(candidate, n_bins, temperature):
    # Independent: WHAM's solution maximises a likelihood, found here by Newton's method.
    random = np.random.RandomState(n_bins)
    thermal = R * temperature
    centres = np.array([-170.0, -120, -70, -20, 20, 70, 120, 200])
    constants = np.array([10.0, 25, 12, 30, 30, 12, 25, 6])
    sizes = np.array([150, 400, 200, 500, 300, 100, 350, 250])
    middles = -180 + 360 * (np.arange(n_bins) + 0.5) / n_bins
    bias = constants[:, None] / 2 * np.arccos(np.cos(np.radians(middles - centres[:, None]))) ** 2 / thermal
    true = (3 * np.cos(np.radians(3 * middles)) + 2 * np.cos(np.radians(middles - 30))) / thermal
    weights = np.exp(-true - bias)
    histograms = np.array([random.multinomial(n, w / w.sum()) for n, w in zip(sizes, weights)])
    windows = [np.repeat(middles, row) + random.uniform(-5, 5, row.sum()) for row in histograms]
    windows = [window + 360 * random.randint(-1, 2, len(window)) for window in windows]
    counts = histograms.sum(axis=0)
    offsets = -np.log(weights.sum(axis=1))
    for _ in range(10):
        terms = sizes[:, None] * np.exp(offsets[:, None] - bias)
        shares = terms / terms.sum(axis=0)
        hessian = np.diag(shares @ counts) - (shares * counts) @ shares.T
        offsets[1:] -= np.linalg.solve(hessian[1:, 1:], (shares @ counts - sizes)[1:])
    expected = thermal * np.log(terms.sum(axis=0) / counts)
    result = candidate.wham_torsion_profile(windows, centres, constants, n_bins, temperature)
    assert list(result) == pytest.approx(list(expected - expected.min()), abs=0.01)
