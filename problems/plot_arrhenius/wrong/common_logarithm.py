def plot_arrhenius(temperatures, rate_constants):
    x, y = 1000 / (temperatures + 273.15), np.log10(rate_constants)
    slope, intercept = np.polyfit(x, y, 1)
    activation_energy = -slope * 8.314463
    figure, axes = plt.subplots()
    axes.scatter(x, y, label="Measured")
    axes.plot(x, slope * x + intercept, label=f"Fit: $E_a$ = {activation_energy:.1f} kJ/mol")
    axes.set(xlabel="1000/$T$ (K$^{-1}$)", ylabel="ln($k$ / s$^{-1}$)")
    axes.legend()
    return figure
