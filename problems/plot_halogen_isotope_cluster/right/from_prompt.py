import matplotlib.pyplot as plt
import numpy as np


def plot_halogen_isotope_cluster(lightest_mass, n_chlorine, n_bromine):
    pattern = np.ones(1)
    for abundances in [(0.7576, 0.2424)] * n_chlorine + [(0.5069, 0.4931)] * n_bromine:
        pattern = np.convolve(pattern, abundances)
    masses = lightest_mass + 2 * np.arange(len(pattern))
    fig, ax = plt.subplots()
    ax.vlines(masses, 0, 100 * pattern / pattern.max())
    ax.set(xlabel="m/z", ylabel="Relative intensity (%)", xticks=masses, ylim=(0, 105))
    return fig
