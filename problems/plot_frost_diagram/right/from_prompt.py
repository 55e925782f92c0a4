import matplotlib.pyplot as plt
import numpy as np


def plot_frost_diagram(species, oxidation_states, potentials):
    volts = np.cumsum([0, *(np.diff(oxidation_states) * potentials)])
    volts -= volts[list(oxidation_states).index(0)]
    fig, ax = plt.subplots()
    ax.axhline(0, color="grey", linewidth=0.5)
    ax.plot(oxidation_states, volts, "o-")
    for name, state, volt in zip(species, oxidation_states, volts):
        ax.annotate(name, (state, volt), xytext=(5, 5), textcoords="offset points")
    ax.set(xlabel="Oxidation state", ylabel="Volt equivalent (V)")
    return fig
