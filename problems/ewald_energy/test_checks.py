import numpy as np
import pytest

COULOMB = 138.935458
FACE_CENTRED = np.array([[0, 0.5, 0.5], [0.5, 0, 0.5], [0.5, 0.5, 0]])


def energy(candidate, positions, charges, cell):
    return candidate.ewald_energy(*[np.array(value, dtype=float) for value in (positions, charges, cell)])


def test_caesium_chloride(candidate):
    # Independent: the Madelung constant 1.762675, on the nearest-neighbour distance.
    result = energy(candidate, [[0, 0, 0], [0.206] * 3], [1, -1], 0.412 * np.eye(3))
    assert result == pytest.approx(-1.762675 * COULOMB / (0.206 * 3**0.5), rel=1e-4)


def test_zinc_blende_in_a_left_handed_primitive_cell(candidate):
    # Independent: the Madelung constant 1.638055.
    result = energy(candidate, [[0, 0, 0], [0.135] * 3], [2, -2], 0.54 * FACE_CENTRED[[1, 0, 2]])
    assert result == pytest.approx(-4 * 1.638055 * COULOMB / (0.135 * 3**0.5), rel=1e-4)


@pytest.mark.parametrize("length", [0.1, 25.0])
def test_one_ion_in_a_neutralising_background(candidate, length):
    # Independent: the Wigner constant of the simple cubic lattice, 2.837297.
    result = energy(candidate, [[0.3, -0.2, 0.1]], [3], length * np.eye(3))
    assert result == pytest.approx(-2.837297 * 9 * COULOMB / (2 * length), rel=1e-4)


def test_rock_salt_in_a_long_sheared_cell_with_stray_ions(candidate):
    # Independent: the Madelung constant 1.747565, for three ion pairs.
    a, b, c = 0.564 * FACE_CENTRED
    cell = np.array([a, b + a, 3 * c - a])
    positions = np.array([n * c + [shift, 0, 0] for n in range(3) for shift in (0, 0.282)])
    positions += np.random.RandomState(1).randint(-9, 10, (6, 3)) @ cell + 0.037
    rotation = np.array([[2, 3, 6], [3, -6, 2], [6, 2, -3]]) / 7
    result = energy(candidate, positions @ rotation, [1, -1] * 3, cell @ rotation)
    assert result == pytest.approx(-3 * 1.747565 * COULOMB / 0.282, rel=1e-4)


def test_a_lone_dipole_has_no_surface_term(candidate):
    # Independent: in a large cubic box under tin foil, a small dipole p adds -2 pi p^2 / (3 V)
    # to its own Coulomb energy; the next term is smaller by about (0.2 / 2)^2.
    result = energy(candidate, [[0.1, 0.5, 0.5], [1.9, 0.5, 0.5]], [1, -1], 2 * np.eye(3))
    assert result == pytest.approx(-COULOMB * (1 / 0.2 + 2 * np.pi * 0.2**2 / (3 * 8)), rel=1e-4)
