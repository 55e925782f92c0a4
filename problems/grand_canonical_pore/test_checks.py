import math

import numpy as np


def assert_frequency(events, probability):
    # By Bernstein's inequality a valid sampler breaks this bound with probability under
    # 1.3e-5. The file makes fewer than 20 such comparisons, so it fails under 1 run in 3,000.
    expected = len(events) * probability
    assert abs(np.sum(events) - expected) < 5 * math.sqrt(expected * (1 - probability)) + 8


def simulate(candidate, length, diameter, mass, activity, temperature, n_steps, n_runs):
    """Run at the chemical potential that gives this activity, per nm."""
    wavelength = 6.62607e-34 / math.sqrt(2 * math.pi * mass * 1.66054e-27 * 1.380649e-23 * temperature) * 1e9
    mu = 0.0083145 * temperature * math.log(activity * wavelength)
    runs = candidate.grand_canonical_pore(length, diameter, mass, mu, temperature, n_steps, n_runs)
    assert len(runs) == n_runs
    for run in runs:
        centres = sorted(run)
        if centres:
            assert centres[0] >= 0 and centres[-1] <= length
            assert min(b - a for a, b in zip(centres, [*centres[1:], centres[0] + length])) > diameter - 1e-9
    return runs


def test_the_first_step(candidate):
    # Independent: half of all tries are insertions, accepted here with probability z L = 0.8.
    runs = simulate(candidate, 2.0, 0.3, 40.0, 0.4, 120.0, 1, 6000)
    assert max(len(run) for run in runs) == 1
    assert_frequency([len(run) == 1 for run in runs], 0.4)
    assert_frequency([run[0] < 0.5 for run in runs if len(run)], 0.25)


def test_a_pore_with_room_for_one(candidate):
    # Independent: a two-state chain. It fills with probability 1/2 and empties with 1/(2 z L).
    runs = simulate(candidate, 0.5, 0.3, 4.0, 4.0, 77.0, 2, 4000)
    assert_frequency([len(run) == 1 for run in runs], 0.5 * 0.5 + 0.5 * 0.75)


def test_equilibrium_is_the_tonks_gas(candidate):
    # Independent: N hard rods on a ring have the weight z^N L (L - N d)^(N - 1) / N!.
    # The pore's loading relaxes in about ten steps, so 80 leave no measurable bias.
    runs = simulate(candidate, 1.5, 0.33, 16.0, 3.0, 300.0, 80, 1000)
    weights = [3.0**n * 1.5 * (1.5 - 0.33 * n) ** (n - 1) / math.factorial(n) for n in range(5)]
    for n, weight in enumerate(weights):
        assert_frequency([len(run) == n for run in runs], weight / sum(weights))


def test_a_dilute_pore_is_nearly_an_ideal_gas(candidate):
    # Here the Metropolis rule, and not overlap, refuses most insertions. The loading relaxes
    # in about four steps.
    runs = simulate(candidate, 10.0, 0.1, 28.0, 0.1, 250.0, 40, 1500)
    weights = [0.1**n * 10 * (10 - 0.1 * n) ** (n - 1) / math.factorial(n) for n in range(12)]
    for n in range(4):
        assert_frequency([len(run) == n for run in runs], weights[n] / sum(weights))
