import itertools

import numpy as np
import pytest

PARTICLES = [
    (0.2, 0.25, 0.3),
    (-0.3, 0.35, 0.4),
    (0.1, 0.3, 0.7),
    (0.4, 0.38, 0.9),
    (-0.4, 0.2, 0.6),
    (0, 0.5, 2.0),
]
EXCEPTIONS = [(0, 1, 0, 1, 0), (2, 1, 0, 1, 0), (0, 2, 0, 1, 0), (3, 0, 0.04, 0.315, 0.21)]
POSITIONS = [
    [0.1, 0.5, 0.5],
    [0.2, 0.6, 0.5],
    [0.3, 0.6, 0.8],
    [0.1, 0.3, 0.7],
    [2.2, 0.6, 0.4],
    [0.9, 0.7, 0.4],
]


def twelve_six(r, sigma, epsilon):
    return 4 * epsilon * ((sigma / r) ** 12 - (sigma / r) ** 6)


def test_one_unlike_pair(candidate):
    # Independent: sigmas of 0.2 and 0.45 nm mix to 0.3 nm, where the energy now vanishes.
    change = candidate.energy_change(
        [(0.5, 0.2, 0.4), (-0.5, 0.45, 0.9)], [], [[0, 0, 0], [0.3, 0, 0]], "NoCutoff"
    )
    assert change == pytest.approx([-twelve_six(0.3, 0.325, 0.6)] * 2, rel=1e-5)


@pytest.mark.parametrize(
    ("method", "switch", "group"), [("NoCutoff", None, 0), ("CutoffPeriodic", None, 3), ("PME", 0.6, 2)]
)
def test_only_the_sigmas_change(candidate, method, switch, group):
    # Independent: a direct sum over pairs, with the switch from OpenMM's user guide.
    own_epsilon = {frozenset(exception[:2]): exception[4] for exception in EXCEPTIONS}
    expected = 0
    for i, j in itertools.combinations(range(6), 2):
        (_, sigma_i, epsilon_i), (_, sigma_j, epsilon_j) = PARTICLES[i], PARTICLES[j]
        arm = np.subtract(POSITIONS[i], POSITIONS[j])
        r = np.linalg.norm(arm if method == "NoCutoff" else (arm + 1.2) % 2.4 - 1.2)
        epsilon = own_epsilon.get(frozenset((i, j)), (epsilon_i * epsilon_j) ** 0.5)
        if method != "NoCutoff" and r > 0.9:
            continue
        if switch and r > switch:
            x = (r - switch) / (0.9 - switch)
            epsilon *= 1 - 6 * x**5 + 15 * x**4 - 10 * x**3
        expected += twelve_six(r, (sigma_i * sigma_j) ** 0.5, epsilon)
        expected -= twelve_six(r, (sigma_i + sigma_j) / 2, epsilon)
    change = candidate.energy_change(PARTICLES, EXCEPTIONS, POSITIONS, method, switch, group)
    assert change == pytest.approx([expected] * 2, abs=1e-5)
