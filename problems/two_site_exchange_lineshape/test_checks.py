import numpy as np

GRID = np.linspace(-40, 160, 101)


def assert_close(actual, expected, rtol=0, atol=0):
    assert np.shape(actual) == np.shape(expected)
    np.testing.assert_allclose(actual, expected, rtol=rtol, atol=atol)


def lorentzian(centre, decay):
    return 2 * decay / (decay**2 + (2 * np.pi * (GRID - centre)) ** 2)


def test_no_exchange(candidate):
    # Independent: two separate Lorentzians, weighted by population.
    spectrum = candidate.two_site_exchange_lineshape(GRID, 20.0, 100.0, 0.7, 0.0, 0.1)
    assert_close(spectrum, 0.7 * lorentzian(20, 10) + 0.3 * lorentzian(100, 10), rtol=2e-3, atol=1e-5)


def test_fast_exchange(candidate):
    # Independent: one line at the mean frequency, with the Luz-Meiboom exchange broadening.
    broadening = 0.8 * 0.2 * (2 * np.pi * 100) ** 2 / 1e5
    spectrum = candidate.two_site_exchange_lineshape(GRID, 20.0, 120.0, 0.8, 2e4, 0.2)
    assert_close(spectrum, lorentzian(40, 5 + broadening), rtol=5e-3, atol=1e-5)


def test_intermediate_exchange(candidate):
    # Independent: the transform of the free induction decay, summed over its two normal modes.
    evolution = np.diag(2j * np.pi * np.array([110, 10]) - 4) + np.array([[-240, 80], [240, -80]])
    rates, modes = np.linalg.eig(evolution)
    amplitudes = modes.sum(axis=0) * np.linalg.solve(modes, [0.25, 0.75])
    expected = 2 * (amplitudes / (2j * np.pi * GRID[:, None] - rates)).sum(axis=1).real
    spectrum = candidate.two_site_exchange_lineshape(GRID, 110.0, 10.0, 0.25, 240.0, 0.25)
    assert_close(spectrum, expected, rtol=2e-3, atol=1e-5)
