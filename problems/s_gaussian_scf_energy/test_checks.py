import math

import pytest

ORIGIN = (0.0, 0.0, 0.0)
CHAIN = [(2, (0.3, 0.0, 0.1)), (1, (1.2, 1.3, 0.0)), (3, (-0.5, 0.4, 3.4))]
CHAIN_BASIS = [
    (CHAIN[0][1], [6.4, 1.2], [0.3, 1.1]),
    (CHAIN[0][1], [0.35], [2.0]),
    (CHAIN[1][1], [1.3, 0.23], [0.43, 0.68]),
    (CHAIN[2][1], [16.1, 2.9, 0.8], [0.15, 0.54, 0.44]),
    ((0.0, 0.5, 1.7), [0.2], [1.0]),
]


def sto3g(centre, zeta):
    return centre, [zeta**2 * a for a in (0.109818, 0.405771, 2.22766)], [0.444635, 0.535328, 0.154329]


def test_helium_in_one_gaussian(candidate):
    # Independent: kinetic, attraction and repulsion terms of a single Gaussian, in closed form.
    a = 0.77
    expected = 3 * a - 8 * math.sqrt(2 * a / math.pi) + 2 * math.sqrt(a / math.pi)
    energy = candidate.s_gaussian_scf_energy([(2, ORIGIN)], [(ORIGIN, [a], [1.0])], 2)
    assert float(energy) == pytest.approx(expected, abs=2e-5)


def test_helium_hydride_cation(candidate):
    # Independent: Szabo and Ostlund's worked HeH+ calculation.
    proton = (0.0, 0.0, 1.4632)
    functions = [sto3g(ORIGIN, 2.0925), sto3g(proton, 1.24)]
    energy = candidate.s_gaussian_scf_energy([(2, ORIGIN), (1, proton)], functions, 2)
    assert float(energy) == pytest.approx(-2.86066, abs=3e-5)


def test_two_occupied_orbitals_and_a_floating_function(candidate):
    energy = candidate.s_gaussian_scf_energy(CHAIN, CHAIN_BASIS, 4)
    assert float(energy) == pytest.approx(-9.729385, abs=2e-5)
