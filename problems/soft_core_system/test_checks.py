import itertools

import numpy as np
import pytest


def test_overlapping_atoms_have_a_finite_energy(candidate):
    # Independent: at r = 0 and L = 1/2 the softened term is 1/4, so U = 2 epsilon (16 - 4)
    # and dU/dL = 4 epsilon (12 + 28). The mixed epsilon is 0.6.
    arguments = [[(16.0, 0.37, 0.9), (40.0, 0.33, 0.4)], [0], [], 3.0, 1.0]
    masses, [result] = candidate.decouple(arguments, [[1, 1, 1], [1, 1, 1.001]], [0.5])
    assert masses == pytest.approx([16, 40])
    assert result == pytest.approx((14.4, 96), rel=1e-5)


def test_chain_solute_in_a_periodic_box(candidate):
    # Independent: a direct sum over pairs, differentiated numerically.
    atoms = [(12.0 + i, 0.26 + 0.02 * i, 1.2 - 0.1 * i) for i in range(8)]
    solute, excluded = [1, 2, 4], [(1, 2), (4, 2), (5, 6), (0, 4)]
    positions = np.array(
        [
            [0.1, 0.75, 0.5],
            [0.1, 0.1, 0.1],
            [0.1, 0.25, 0.2],
            [2.1, 0.1, 2.25],
            [0.1, 0.4, 0.3],
            [0.5, 2.3, 0.1],
            [0.65, 2.3, 0.1],
            [1.05, 0.2, 0.3],
        ]
    )

    def energy(coupling):
        total = 0
        for i, j in itertools.combinations(range(8), 2):
            r = np.linalg.norm((positions[i] - positions[j] + 1.2) % 2.4 - 1.2)
            if r < 0.9 and (i, j) not in excluded and (j, i) not in excluded:
                scale = coupling if (i in solute) != (j in solute) else 1
                x = (2 * r / (atoms[i][1] + atoms[j][1])) ** 6 + (1 - scale) / 2
                total += 4 * scale * (atoms[i][2] * atoms[j][2]) ** 0.5 * (1 - x) / x**2
        return total

    _, results = candidate.decouple([atoms, solute, excluded, 2.4, 0.9], positions.tolist(), [None, 0.3, 0.0])
    for coupling, result in zip([1, 0.3, 0], results):
        slope = (energy(coupling + 1e-5) - energy(coupling - 1e-5)) / 2e-5
        assert result == pytest.approx((energy(coupling), slope), rel=1e-5)
