import matplotlib.pyplot as plt
import numpy as np


def plot_acid_speciation(pkas, names, ph):
    logs = np.outer(np.arange(len(names)), ph) - np.cumsum([0, *pkas])[:, None]
    weights = 10.0 ** (logs - logs.max(axis=0))
    fig, ax = plt.subplots()
    for name, fraction in zip(names, weights / weights.sum(axis=0)):
        ax.plot(ph, fraction, label=name)
    ax.set(xlabel="pH", ylabel="Fraction of total", ylim=(0, 1))
    ax.legend()
    return fig
