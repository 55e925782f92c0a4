def plot_acid_speciation(pkas, names, ph):
    amounts = [np.ones_like(ph)]
    for pka in pkas:
        amounts.append(amounts[-1] * 10.0 ** (ph - pka))
    figure, axes = plt.subplots()
    for name, amount in zip(names, amounts):
        axes.plot(ph, amount / sum(amounts), label=name)
    axes.set(xlabel="pH", ylabel="Fraction of total")
    axes.legend()
    return figure
