def plot_broadened_uv_spectrum(energies, strengths, fwhm, wavelengths):
    wavenumbers_per_ev = 8.065544e3
    offsets = np.subtract.outer(1e7 / wavelengths, energies * wavenumbers_per_ev)
    sigma = fwhm * wavenumbers_per_ev / np.sqrt(8 * np.log(2))
    bands = np.exp(-((offsets / sigma) ** 2) / 2) / (sigma * np.sqrt(2 * np.pi))
    figure, axes = plt.subplots()
    axes.plot(wavelengths, bands @ strengths / 1.876e-9)
    axes.set(xlabel="Wavelength (nm)", ylabel="Molar absorption coefficient (L mol$^{-1}$ cm$^{-1}$)")
    return figure
