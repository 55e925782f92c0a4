import numpy as np

# Each of the 13 comparisons allows 5 standard errors on 600 or more independent values,
# and the time steps are small enough that any Langevin integrator's bias is under half of
# one. A valid sampler fails less than once in 5,000 runs.
R = 0.0083145


def assert_gaussian(values, mean, variance):
    assert abs(values.mean() - mean) < 5 * np.sqrt(variance / values.size)
    assert abs(np.log(values.var() / variance)) < 5 * np.sqrt(2 / values.size)


def run(candidate, potential, start, *arguments, seed):
    positions = np.asarray(candidate.langevin_ensemble(potential, start, 600, *arguments, seed))
    assert positions.shape == (600, 3)
    return positions


def test_free_particles_from_ballistic_to_diffusive(candidate):
    # Independent: the Ornstein-Uhlenbeck result for a start at thermal velocities.
    start = (1.0, -2.0, 0.5)
    for friction, steps in [(2.0, 20), (15.0, 100)]:
        positions = run(candidate, "0*x", start, 40.0, 300.0, friction, 4.0, steps, seed=steps)
        decay = friction * 0.004 * steps
        assert_gaussian(positions - start, 0, 2 * R * 300 / (40 * friction**2) * (decay - 1 + np.exp(-decay)))


def test_anisotropic_trap_reaches_equipartition(candidate):
    # Independent: the variance along each axis is RT/k.
    potential = "500*(x - 0.3)^2 + 750*y^2 + 1000*(z + 0.1)^2"
    positions = run(candidate, potential, (0.0, 0.1, 0.0), 10.0, 450.0, 18.0, 5.0, 200, seed=7)
    for values, centre, k in zip(positions.T, [0.3, 0, -0.1], [1000, 1500, 2000]):
        assert_gaussian(values, centre, R * 450 / k)
    assert np.abs(np.triu(np.corrcoef(positions.T), 1)).max() < 5 / np.sqrt(600)


def test_the_seed_decides_the_result(candidate):
    first, other, again = [
        run(candidate, "x^2", (0.0, 0.0, 0.0), 20.0, 300.0, 10.0, 4.0, 5, seed=seed) for seed in (3, 11, 3)
    ]
    assert np.allclose(first, again, rtol=0, atol=1e-9)
    assert not np.allclose(first, other, rtol=0, atol=1e-4)
