import matplotlib.pyplot as plt
import numpy as np


def plot_maxwell_construction(temperature, volumes):
    def pressure(v):
        return 8 * temperature / (3 * v - 1) - 3 / v**2

    fig, ax = plt.subplots()
    ax.plot(volumes, pressure(np.asarray(volumes)))
    if temperature < 1:
        spinodals = np.sort(np.roots([4 * temperature, -9, 6, -1]).real)[1:]
        low, high = np.maximum(pressure(spinodals), 0)
        for _ in range(50):
            p = (low + high) / 2
            liquid, _, vapour = np.sort(np.roots([3 * p, -(p + 8 * temperature), 9, -3]).real)
            work = 8 * temperature / 3 * np.log((3 * vapour - 1) / (3 * liquid - 1)) + 3 / vapour - 3 / liquid
            low, high = (p, high) if work > p * (vapour - liquid) else (low, p)
        ax.plot([liquid, vapour], [p, p], "o--")
    ax.set(xlabel="Reduced Volume", ylabel="Reduced Pressure", ylim=(0, 2))
    return fig
