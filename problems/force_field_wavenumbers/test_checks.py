import numpy as np
import pytest

AXIS = np.array([2, -3, 6]) / 7
START = np.array([0.3, 0.1, -0.2])


def from_curvatures(curvatures):
    """Take squared angular frequencies in ps^-2 to sorted, signed wavenumbers."""
    return sorted(np.sign(c) * abs(c) ** 0.5 * 1e12 / (2 * np.pi * 2.99792458e10) for c in curvatures)


def test_diatomic(candidate):
    # Independent: one oscillator with the reduced mass.
    result = candidate.wavenumbers([1.008, 35.0], [(0, 1, 0.127, 3.1e5)], None, [START, START + 0.127 * AXIS])
    assert list(result) == pytest.approx(from_curvatures([3.1e5 * (1 / 1.008 + 1 / 35)]), rel=2e-3)


@pytest.mark.parametrize("bend", [450.0, -300.0])
def test_linear_triatomic_at_a_minimum_and_at_a_saddle(candidate, bend):
    # Independent: the valence force field's closed forms for a linear XY2 molecule.
    k, length, factor = 9e5, 0.116, (1 + 2 * 16 / 12) / 16
    positions = [START + step * length * AXIS for step in range(3)]
    bonds = [(0, 1, length, k), (1, 2, length, k)]
    result = candidate.wavenumbers([16.0, 12.0, 16.0], bonds, (bend, -1, 1), positions)
    expected = from_curvatures([k / 16, k * factor] + [2 * bend / length**2 * factor] * 2)
    assert list(result) == pytest.approx(expected, rel=2e-3)


def test_semiheavy_water(candidate):
    # Independent: Wilson's GF method, in internal coordinates.
    k, r, angle = 4.6e5, 0.096, np.radians(104.5)
    h, o, d = 1 / 1.008, 1 / 16.0, 1 / 2.014
    cos, sin = np.cos(angle), np.sin(angle)
    mixed = -o * sin / r
    g = [[h + o, o * cos, mixed], [o * cos, d + o, mixed], [mixed, mixed, (h + d + 2 * o * (1 - cos)) / r**2]]
    expected = from_curvatures(np.linalg.eigvals(g @ np.diag([k, k, 2 * 220 * sin**2])).real)
    positions = START + r * np.array([[1, 0, 0], [0, 0, 0], [cos, 0.6 * sin, 0.8 * sin]])
    result = candidate.wavenumbers(
        [1 / h, 1 / o, 1 / d], [(0, 1, r, k), (1, 2, r, k)], (220, cos, 2), positions
    )
    assert list(result) == pytest.approx(expected, rel=2e-3)
