def plot_polyprotic_titration(pkas, acid_molarity, acid_volume, base_molarity, volumes):
    # Polynomials in [H+], highest power first.
    species = np.append(1, 10.0 ** -np.cumsum(pkas))
    charges = np.arange(len(species))
    ph = []
    for volume in volumes:
        acid = acid_molarity * acid_volume / acid_volume
        sodium = base_molarity * volume / acid_volume
        balance = np.polysub(np.polymul([1, sodium, -1e-14], species), [*acid * charges * species, 0])
        ph.append(-np.log10(np.roots(balance).real.max()))
    figure, axes = plt.subplots()
    axes.plot(volumes, ph)
    for protons, _ in enumerate(pkas, start=1):
        equivalence = protons * acid_molarity * acid_volume / base_molarity
        if equivalence <= max(volumes):
            axes.axvline(equivalence, color="gray", linestyle="--")
    axes.set(xlabel="Volume of NaOH added (mL)", ylabel="pH")
    return figure
