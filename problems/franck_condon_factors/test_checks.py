import math

import numpy as np
import pytest

INVERSE_AREA = 0.0296602  # mass times angular frequency over hbar, in 1/angstrom^2, for 1 u and 1 cm^-1


def assert_close(actual, expected, rtol=0, atol=0):
    assert np.shape(actual) == np.shape(expected)
    np.testing.assert_allclose(actual, expected, rtol=rtol, atol=atol)


def test_equal_wavenumbers(candidate):
    # Independent: a Poisson distribution in the Huang-Rhys factor.
    s = INVERSE_AREA * 1500 * 7 * 0.12**2 / 2
    expected = [math.exp(-s) * s**v / math.factorial(v) for v in range(4)]
    assert_close(candidate.franck_condon_factors(1500.0, 1500.0, 7.0, 0.12, 4), expected, atol=1e-3)


@pytest.mark.parametrize(
    "ground, excited, mass, shift, n_levels",
    [
        (1580.0, 700.0, 8.0, 0.39, 30),
        (1904.0, 2374.0, 7.47, -0.087, 6),
        (3000.0, 1000.0, 0.98, 0.0, 5),
        (214.0, 125.0, 63.45, 0.05, 1),
    ],
)
def test_different_wavenumbers(candidate, ground, excited, mass, shift, n_levels):
    # Independent: quadrature over the Hermite functions themselves.
    a, b = INVERSE_AREA * mass * ground, INVERSE_AREA * mass * excited
    x, step = np.linspace(-8 / a**0.5, 8 / a**0.5, 401, retstep=True)
    y = b**0.5 * (x - shift)
    envelope = (a * b) ** 0.25 / np.pi**0.5 * np.exp(-(a * x**2 + y**2) / 2)
    overlaps = step * envelope @ np.polynomial.hermite.hermvander(y, n_levels - 1)
    expected = [overlap**2 / float(2**v * math.factorial(v)) for v, overlap in enumerate(overlaps)]
    assert_close(candidate.franck_condon_factors(ground, excited, mass, shift, n_levels), expected, atol=1e-3)
