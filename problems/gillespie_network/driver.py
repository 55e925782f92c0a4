import numpy as np


def exhibit():
    import matplotlib.pyplot as plt

    times = np.linspace(0, 6, 241)
    reactants, products = np.array([[2, 0], [0, 1]]), np.array([[0, 1], [2, 0]])
    runs = np.asarray(
        gillespie_network(reactants, products, np.array([0.04, 0.3]), np.array([40, 0]), times, 60)
    )
    _, axes = plt.subplots()
    for species, name in enumerate(["A", "B"]):
        axes.step(times, runs[:5, :, species].T, where="post", color=f"C{species}", alpha=0.3)
        axes.plot(
            times, runs[:, :, species].mean(axis=0), color=f"C{species}", label=f"{name}, mean of 60 runs"
        )
    axes.set(xlabel="time (s)", ylabel="molecules", title="Reversible dimerisation, 2 A = B")
    axes.legend()
