import matplotlib.pyplot as plt
import numpy as np


def plot_arrhenius(temperatures, rate_constants):
    x = 1000 / (np.asarray(temperatures) + 273.15)
    y = np.log(rate_constants)
    slope, intercept = np.polyfit(x, y, 1)
    ends = np.array([x.min(), x.max()])
    fig, ax = plt.subplots()
    ax.scatter(x, y, label="Measured")
    ax.plot(ends, slope * ends + intercept, label=f"Fit, $E_a$ = {-slope * 8.314462618:.1f} kJ mol$^{{-1}}$")
    ax.set(xlabel="1000/T (K$^{-1}$)", ylabel=r"$\ln(k / \mathrm{s}^{-1})$")
    ax.legend()
    return fig
