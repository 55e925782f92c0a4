def plot_infrared_spectrum(wavenumbers, absorbances):
    figure, axes = plt.subplots()
    axes.plot(wavenumbers, 100 * 10.0**-absorbances)
    axes.set(xlabel="Wavenumber (cm$^{-1}$)", ylabel="Transmittance (%)")
    return figure
