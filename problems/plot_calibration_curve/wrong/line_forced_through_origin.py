def plot_calibration_curve(concentrations, absorbances):
    figure, axes = plt.subplots()
    axes.scatter(concentrations, absorbances, label="Standards")
    span = np.unique(concentrations)
    fit = [concentrations @ absorbances / (concentrations @ concentrations), 0]
    axes.plot(span, np.polyval(fit, span), label="Least-squares line")
    axes.set(xlabel="Concentration (mM)", ylabel="Absorbance")
    axes.legend()
    return figure
