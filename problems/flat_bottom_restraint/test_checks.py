import numpy as np
import pytest

# Independent: each group's centre of mass is placed at a known point, and an excess of
# x angstroms costs k x^2 / 2 kcal/mol, at 4.184 kJ to the kcal.
MASSES = [12.0, 4.0, 30.0, 16.0, 2.0]


def apart(distance):
    first = np.array([0.2, 0.3, 0.4])
    second = first + np.array([distance, 0, 0])
    offsets = np.array(
        [[0.05, 0.02, 0], [-0.15, -0.06, 0], [0.5, 0.5, 0.5], [0, 0.01, 0.02], [0, -0.08, -0.16]]
    )
    return (np.array([first, first, first, second, second]) + offsets).tolist()


def test_both_walls_and_the_flat_bottom_in_vacuum(candidate):
    frames = [apart(distance) for distance in (0.2, 0.45, 0.69, 0.8, 1.9)]
    group, energies = candidate.restrain(MASSES, None, [0, 0, 1], [[0, 1], [3, 4], 4.0, 7.0, 10.0], frames)
    assert group == 2
    assert energies == pytest.approx([4.184 * 5 * x**2 for x in (2, 0, 0, 1, 12)], rel=1e-4, abs=1e-6)


def test_minimum_image_and_scaling(candidate):
    frames = [apart(distance) for distance in (1.2, 2.2, 2.7)]
    group, energies = candidate.restrain(MASSES, 3.0, [2, 0], [[4, 3], [0, 1], 0.0, 5.0, 2.0], frames, 0.25)
    assert group == 1
    assert energies == pytest.approx([0.25 * 4.184 * x**2 for x in (7, 3, 0)], rel=1e-4, abs=1e-6)


def test_single_atoms_with_no_other_force(candidate):
    frames = [[[0, 0, 0], [0, 0.3, 0.4]]]
    group, energies = candidate.restrain([23.0, 35.5], None, [], [[0], [1], 3.0, 3.0, 1.0], frames)
    assert group == 0
    assert energies == pytest.approx([4.184 * 2], rel=1e-4)
