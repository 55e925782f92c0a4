import matplotlib.pyplot as plt
import numpy as np


def plot_broadened_uv_spectrum(energies, strengths, fwhm, wavelengths):
    sigma = fwhm / np.sqrt(8 * np.log(2))
    offsets = 1239.84198 / np.asarray(wavelengths)[:, None] - energies
    per_wavenumber = np.exp(-((offsets / sigma) ** 2) / 2) / (sigma * 8065.544 * np.sqrt(2 * np.pi))
    fig, ax = plt.subplots()
    ax.plot(wavelengths, per_wavenumber @ strengths / 4.319e-9)
    ax.set(xlabel="Wavelength (nm)", ylabel="Molar absorption coefficient (L mol$^{-1}$ cm$^{-1}$)")
    return fig
