import numpy as np


def assert_close(actual, expected, rtol=0, atol=0):
    assert np.shape(actual) == np.shape(expected)
    np.testing.assert_allclose(actual, expected, rtol=rtol, atol=atol)


def lorentzians(frequencies, lines, width):
    return sum(
        area * 2 * width / np.pi / (4 * (frequencies - centre) ** 2 + width**2) for centre, area in lines
    )


def ab_quartet(first, second, coupling):
    middle, spread = (first + second) / 2, np.hypot(first - second, coupling)
    return [
        (middle + side * (spread + sign * coupling) / 2, (1 - sign * coupling / spread) / 2)
        for side in (-1, 1)
        for sign in (-1, 1)
    ]


def test_ab_quartet(candidate):
    # Independent: the closed-form positions and roof intensities of an AB system.
    grid = np.linspace(180, 240, 121)
    spectrum = candidate.nmr_spin_system_spectrum(
        [2.0, 2.15], np.array([[0, 12.0], [12.0, 0]]), 100.0, 1.5, grid
    )
    assert_close(spectrum, lorentzians(grid, ab_quartet(200, 215, 12), 1.5), atol=1e-3)


def test_single_proton(candidate):
    grid = np.linspace(-45, -35, 21)
    spectrum = candidate.nmr_spin_system_spectrum([-0.1], np.zeros((1, 1)), 400.0, 0.8, grid)
    assert_close(spectrum, lorentzians(grid, [(-40, 1)], 0.8), atol=1e-3)


def test_equivalent_protons_do_not_split_each_other(candidate):
    grid = np.linspace(280, 320, 81)
    spectrum = candidate.nmr_spin_system_spectrum([1.0] * 4, -12.4 * (1 - np.eye(4)), 300.0, 2.0, grid)
    assert_close(spectrum, lorentzians(grid, [(300, 4)], 2.0), atol=1e-3)


def test_abx_system_with_couplings_of_opposite_sign(candidate):
    # Independent: each state of a distant X spin gives its own AB quartet.
    grid = np.linspace(570, 640, 141)
    couplings = np.array([[0, 9.0, -14.0], [9.0, 0, -4.0], [-14.0, -4.0, 0]])
    quartets = ab_quartet(604.5, 610, -14) + ab_quartet(595.5, 614, -14)
    spectrum = candidate.nmr_spin_system_spectrum([1.0, 30.0, 1.02], couplings, 600.0, 2.0, grid)
    assert_close(spectrum, lorentzians(grid, quartets, 2.0) / 2, atol=1e-3)
