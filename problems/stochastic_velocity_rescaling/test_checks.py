import numpy as np
import pytest

# Each of the 9 comparisons allows 5.5 standard errors on 5,000 independent replicas. Even
# with the skew of a squared deviation, a valid sampler fails less than once in 5,000 runs.
R = 0.0083145
MASSES = np.array([16.0, 2.0])
N = 5000


def kinetic(velocities):
    return (velocities**2).sum(axis=2) @ MASSES / 2


def step(candidate, velocities, *arguments):
    result = np.asarray(candidate.stochastic_velocity_rescaling(velocities, MASSES, *arguments))
    assert result.shape == velocities.shape
    factors = np.sqrt(kinetic(result) / kinetic(velocities))
    assert np.allclose(result, factors[:, None, None] * velocities, rtol=1e-5, atol=0)
    return kinetic(result)


@pytest.mark.parametrize(("n_dof", "temperature", "dt"), [(3, 300.0, 0.01), (6, 900.0, 0.3), (5, 80.0, 0.1)])
def test_mean_and_variance_after_one_step(candidate, n_dof, temperature, dt):
    # Independent: the kinetic energy follows a Cox-Ingersoll-Ross process, whose cumulants
    # are known in closed form.
    velocities = np.tile([[0.5, -0.7, 0.3], [2.0, 1.0, -1.5]], (N, 1, 1))
    kept = np.exp(-dt / 0.2) * kinetic(velocities)[0]
    fresh = (1 - np.exp(-dt / 0.2)) * R * temperature
    mean = kept + n_dof / 2 * fresh
    variance = 2 * kept * fresh + n_dof / 2 * fresh**2
    fourth = 24 * kept * fresh**3 + 3 * n_dof * fresh**4
    energies = step(candidate, velocities, n_dof, temperature, 0.2, dt)
    assert abs(energies.mean() - mean) < 5.5 * np.sqrt(variance / N)
    assert abs(energies.var() - variance) < 5.5 * np.sqrt((fourth + 2 * variance**2) / N)


def test_the_canonical_distribution_is_stationary(candidate):
    # Independent: with two degrees of freedom, the canonical kinetic energy is exponential.
    before = -R * 350 * np.log((np.arange(N) + 0.5) / N)
    velocities = np.ones((N, 2, 3)) * np.sqrt(before / 27)[:, None, None]
    energies = step(candidate, velocities, 2, 350.0, 0.5, 0.4)
    for share in (0.1, 0.5, 0.9):
        above = np.mean(energies > -R * 350 * np.log(share))
        assert abs(above - share) < 5.5 * np.sqrt(share * (1 - share) / N)
