import numpy as np

WAVENUMBERS_PER_KJ_MOL = 83.5935
KINETIC = 16.85763  # hbar^2 / 2, in cm^-1 u angstrom^2


def assert_close(actual, expected, rtol=0, atol=0):
    assert np.shape(actual) == np.shape(expected)
    np.testing.assert_allclose(actual, expected, rtol=rtol, atol=atol)


def test_morse_oscillator(candidate):
    # Independent: the exact levels of a Morse potential.
    depth, width, masses = 445.0, 1.87, (1.008, 34.969)
    r = np.linspace(0.8, 2.1, 326)
    potential = depth * (1 - np.exp(-width * (r - 1.28))) ** 2 - depth
    anharmonicity = KINETIC * width**2 * sum(masses) / np.prod(masses)
    harmonic = 2 * np.sqrt(anharmonicity * depth * WAVENUMBERS_PER_KJ_MOL)
    v = np.arange(5) + 0.5
    levels = candidate.vibrational_levels_on_grid(r, potential, *masses, 5)
    assert_close(levels, harmonic * v - anharmonicity * v**2, rtol=3e-3)


def test_two_separate_wells_interleave_their_levels(candidate):
    r = np.linspace(1.1, 2.5, 351)
    potential = np.minimum(2000 * (r - 1.4) ** 2, 2000 * (r - 2.2) ** 2 + 4) + 50
    quantum = 2 * np.sqrt(KINETIC / 7 * 2000 * WAVENUMBERS_PER_KJ_MOL)
    offset = 4 * WAVENUMBERS_PER_KJ_MOL
    expected = [quantum / 2, quantum / 2 + offset, 3 * quantum / 2]
    assert_close(candidate.vibrational_levels_on_grid(r, potential, 14.0, 14.0, 3), expected, rtol=3e-3)
