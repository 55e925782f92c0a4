import numpy as np


def exhibit():
    import matplotlib.pyplot as plt

    masses = np.array([16.0, 1.0, 1.0])
    velocities = np.full((2000, 3, 3), 0.2)
    for _ in range(20):
        velocities = np.asarray(stochastic_velocity_rescaling(velocities, masses, 6, 300.0, 0.1, 0.05))
    thermal = 0.0083145 * 300
    energy = np.linspace(0, 30, 200)
    _, axes = plt.subplots()
    axes.hist((velocities**2).sum(axis=2) @ masses / 2, bins=40, density=True, alpha=0.6, label="sampled")
    axes.plot(energy, energy**2 * np.exp(-energy / thermal) / (2 * thermal**3), label="canonical")
    axes.set(xlabel="kinetic energy (kJ/mol)", ylabel="probability density (mol/kJ)")
    axes.set_title("Six degrees of freedom at 300 K, from a cold start")
    axes.legend()
