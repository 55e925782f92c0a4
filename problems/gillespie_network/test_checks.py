import math

import numpy as np


def assert_frequency(events, probability):
    # By Bernstein's inequality an exact sampler breaks this bound with probability under
    # 1.3e-5. The file makes fewer than 30 such comparisons, so it fails under 1 run in 2,500.
    expected = len(events) * probability
    assert abs(np.sum(events) - expected) < 5 * math.sqrt(expected * (1 - probability)) + 8


def simulate(candidate, reactants, products, constants, initial, times, n_runs):
    arrays = [np.array(value) for value in (reactants, products, constants, initial, times)]
    runs = np.asarray(candidate.gillespie_network(*arrays, n_runs))
    assert runs.shape == (n_runs, len(times), len(initial))
    assert runs.dtype.kind in "iu"
    return runs


def test_nothing_can_react(candidate):
    assert (simulate(candidate, [[2, 0]], [[0, 1]], [5.0], [1, 3], [0.0, 9.0], 2) == [1, 3]).all()


def test_dimerisation_of_four_molecules(candidate):
    # Independent: two exponential waits in a row, at 6 pairs and then 1 pair times 0.5/s.
    runs = simulate(candidate, [[2, 0]], [[0, 1]], [0.5], [4, 0], [0.0, 0.3, 1.5, 200.0], 1500)
    assert (runs[:, 0] == [4, 0]).all() and (runs[:, 3] == [0, 2]).all()
    assert (runs @ [1, 2] == 4).all()
    assert (runs[:, 2, 1] >= runs[:, 1, 1]).all()
    for column, time in [(1, 0.3), (2, 1.5)]:
        assert_frequency(runs[:, column, 0] == 4, math.exp(-3 * time))
        assert_frequency(runs[:, column, 0] == 2, 1.2 * (math.exp(-0.5 * time) - math.exp(-3 * time)))


def test_birth_and_decay_give_a_poisson_distribution(candidate):
    # Independent: from none, the count is Poisson with mean (birth/decay)(1 - exp(-decay t)).
    runs = simulate(candidate, [[0], [1]], [[1], [0]], [3.0, 2.0], [0], [0.25, 1.0], 1000)
    for counts, time in zip(runs[:, :, 0].T, [0.25, 1.0]):
        mean = 1.5 * (1 - math.exp(-2 * time))
        for n in range(4):
            assert_frequency(counts == n, mean**n * math.exp(-mean) / math.factorial(n))


def test_quenching_competes_with_decay(candidate):
    # Independent: A + Q -> Q + P at 3 x 0.5/s, against A -> nothing at 1/s, has a yield of 0.6.
    runs = simulate(
        candidate, [[1, 1, 0], [1, 0, 0]], [[0, 1, 1], [0, 0, 0]], [0.5, 1.0], [1, 3, 0], [50.0], 1000
    )
    assert (runs[:, 0, :2] == [0, 3]).all()
    assert_frequency(runs[:, 0, 2] == 1, 0.6)
