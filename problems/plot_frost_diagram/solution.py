def plot_frost_diagram(species, oxidation_states, potentials):
    equivalents = np.append(0, np.cumsum(np.diff(oxidation_states) * potentials))
    equivalents -= equivalents[list(oxidation_states).index(0)]
    figure, axes = plt.subplots()
    axes.plot(oxidation_states, equivalents, "o-")
    for name, point in zip(species, zip(oxidation_states, equivalents)):
        axes.annotate(name, point, horizontalalignment="right", verticalalignment="bottom")
    axes.set(xlabel="Oxidation state", ylabel="Volt equivalent, $NE°$ (V)")
    return figure
