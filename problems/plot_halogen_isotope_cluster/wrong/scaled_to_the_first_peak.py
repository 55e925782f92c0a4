def plot_halogen_isotope_cluster(lightest_mass, n_chlorine, n_bromine):
    pattern = np.ones(1)
    for heavy in [0.2424] * n_chlorine + [0.4931] * n_bromine:
        pattern = np.convolve(pattern, [1 - heavy, heavy])
    masses = lightest_mass + 2 * np.arange(len(pattern))
    figure, axes = plt.subplots()
    axes.vlines(masses, 0, 100 * pattern / pattern[0])
    axes.set(xlabel="m/z", ylabel="Relative abundance (%)", xticks=masses)
    return figure
