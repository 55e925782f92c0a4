import matplotlib.pyplot as plt
import numpy as np


def plot_calibration_curve(concentrations, absorbances):
    fit = np.polyfit(concentrations, absorbances, 1)
    ends = [min(concentrations), max(concentrations)]
    fig, ax = plt.subplots()
    ax.plot(concentrations, absorbances, "o", label="Standards")
    ax.plot(ends, np.polyval(fit, ends), label="Least squares")
    ax.set(xlabel="Concentration (mM)", ylabel="Absorbance")
    ax.legend()
    return fig
