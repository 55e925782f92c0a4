import numpy as np


def exhibit():
    import matplotlib.pyplot as plt

    potential = "4 * ((x/0.1)^2 - 1)^2 + 10*x + 500 * (y^2 + z^2)"
    positions = np.asarray(langevin_ensemble(potential, (0.1, 0.0, 0.0), 1000, 4.0, 300.0, 10.0, 5.0, 600, 1))
    x = np.linspace(-0.2, 0.2, 201)
    weight = np.exp(-(4 * ((x / 0.1) ** 2 - 1) ** 2 + 10 * x) / (0.0083145 * 300))
    _, axes = plt.subplots()
    axes.hist(positions[:, 0], bins=30, density=True, alpha=0.6, label="sampled")
    axes.plot(x, weight / np.trapz(weight, x), label="Boltzmann")
    axes.set(xlabel="x (nm)", ylabel="probability density (1/nm)", title="Tilted double well at 300 K")
    axes.legend()
