import itertools

import numpy as np
import pytest

# A staircase whose two dihedrals are right angles, with two solvent atoms beside it.
POSITIONS = 0.2 * np.array([[0, 0, 0], [1, 0, 0], [1, 1, 0], [1, 1, 1], [2, 1, 1], [0, -1, 2], [3, 2, -1]])
PARTICLES = [(q, 0.3 + 0.01 * i, 0.3 + 0.1 * i) for i, q in enumerate([0.3, -0.2, 0.1, -0.4, 0.2, 0.5, -0.5])]
EXCLUSIONS = [(i, j, 0, 1, 0) for i, j in itertools.combinations(range(5), 2) if j - i < 3]
EXCEPTIONS = [*EXCLUSIONS, (0, 3, -0.1, 0.33, 0.25), (4, 1, -0.03, 0.36, 0.4)]
TORSIONS = [(0, 1, 2, 3, 3, 0.0, 2.5), (1, 2, 3, 4, 2, np.pi, 4.0)]
TORSION_ENERGIES = {(0, 3): 2.5, (1, 4): 8.0}


def pair_energy(i, j):
    (q_i, sigma_i, epsilon_i), (q_j, sigma_j, epsilon_j) = PARTICLES[i], PARTICLES[j]
    mixed = (q_i * q_j, (sigma_i + sigma_j) / 2, (epsilon_i * epsilon_j) ** 0.5)
    charges, sigma, epsilon = next((e[2:] for e in EXCEPTIONS if {i, j} == set(e[:2])), mixed)
    r = np.linalg.norm(POSITIONS[i] - POSITIONS[j])
    return 138.935456 * charges / r + 4 * epsilon * ((sigma / r) ** 12 - (sigma / r) ** 6)


@pytest.mark.parametrize(
    ("solute", "temperature", "hot"),
    [
        ([0, 1, 2, 3, 4], 300.0, 600.0),
        ([3, 0, 1, 2], 310.0, 450.0),
        ([2, 3, 6], 280.0, 700.0),
        ([0, 1], 300.0, 300.0),
    ],
)
def test_each_class_of_interaction_has_its_weight(candidate, solute, temperature, hot):
    # Independent: term by term, REST2 weights solute-solute energy by T/T_hot and
    # solute-solvent energy by its square root.
    weights = {2: temperature / hot, 1: (temperature / hot) ** 0.5, 0: 1}
    expected = sum(
        (weights[len({i, j} & set(solute))] - 1) * (pair_energy(i, j) + TORSION_ENERGIES.get((i, j), 0))
        for i, j in itertools.combinations(range(7), 2)
    )
    change, intact = candidate.temper(
        PARTICLES, EXCEPTIONS, TORSIONS, POSITIONS.tolist(), solute, temperature, hot
    )
    assert change == pytest.approx(expected, abs=1e-3)
    assert intact
