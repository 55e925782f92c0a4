import matplotlib.pyplot as plt
import numpy as np


def plot_polyprotic_titration(pkas, acid_molarity, acid_volume, base_molarity, volumes):
    volumes = np.asarray(volumes, dtype=float)
    acid = acid_molarity * acid_volume / (acid_volume + volumes)
    sodium = base_molarity * volumes / (acid_volume + volumes)
    lost = np.arange(len(pkas) + 1)
    low, high = np.full(len(volumes), -2.0), np.full(len(volumes), 16.0)
    for _ in range(50):
        ph = (low + high) / 2
        weights = 10 ** (np.outer(ph, lost) - np.cumsum([0, *pkas]))
        anions = acid * (weights @ lost) / weights.sum(axis=1) + 10 ** (ph - 14)
        too_acidic = sodium + 10**-ph > anions
        low, high = np.where(too_acidic, ph, low), np.where(too_acidic, high, ph)
    fig, ax = plt.subplots()
    ax.plot(volumes, ph)
    for volume in lost[1:] * acid_molarity * acid_volume / base_molarity:
        if volumes[0] <= volume <= volumes[-1]:
            ax.axvline(volume, color="grey", linestyle="--")
    ax.set(xlabel="Volume of NaOH (mL)", ylabel="pH")
    return fig
