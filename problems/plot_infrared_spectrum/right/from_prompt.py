import matplotlib.pyplot as plt
import numpy as np


def plot_infrared_spectrum(wavenumbers, absorbances):
    fig, ax = plt.subplots()
    ax.plot(wavenumbers, 100 * 10.0 ** -np.asarray(absorbances))
    ax.set_xlim(max(wavenumbers), min(wavenumbers))
    ax.set(xlabel="Wavenumber (cm$^{-1}$)", ylabel="Transmittance (%)")
    return fig
