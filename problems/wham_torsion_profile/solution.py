def wham_torsion_profile(windows, centres, force_constants, n_bins, temperature):
    thermal = 0.008314463 * temperature

    def wrapped(degrees):
        return (degrees + 180) % 360 - 180

    counts, edges = np.histogram(wrapped(np.concatenate(windows)), n_bins, (-180, 180))
    middles = (edges[1:] + edges[:-1]) / 2
    biases = [
        k / 2 * np.radians(wrapped(middles - centre)) ** 2 for centre, k in zip(centres, force_constants)
    ]
    boltzmann = np.exp(-np.array(biases) / thermal)
    sizes = np.array([len(window) for window in windows])
    density = counts
    max_iterations = 20000
    for _ in range(max_iterations):
        previous, density = density, counts / (sizes / (boltzmann @ density) @ boltzmann)
        if np.allclose(density, previous, rtol=1e-8, atol=0):
            with np.errstate(divide="ignore"):
                return -thermal * np.log(density / density.max())
    raise RuntimeError("WHAM did not converge")
