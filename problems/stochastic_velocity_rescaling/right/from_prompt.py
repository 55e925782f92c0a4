import numpy as np


def stochastic_velocity_rescaling(velocities, masses, n_dof, temperature, tau, dt):
    kinetic = 0.5 * np.einsum("a,rax->r", masses, velocities**2)
    memory = np.exp(-dt / tau)
    noise = (1 - memory) * 0.008314462618 * temperature / (2 * kinetic)
    along = np.sqrt(memory) + np.sqrt(noise) * np.random.normal(size=len(kinetic))
    across = noise * np.random.chisquare(n_dof - 1, len(kinetic))
    return velocities * np.sqrt(along**2 + across)[:, None, None]
