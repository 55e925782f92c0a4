import numpy as np


def wham_torsion_profile(windows, centres, force_constants, n_bins, temperature):
    kt = 0.008314462618 * temperature
    edges = np.linspace(-180, 180, n_bins + 1)
    middles = (edges[1:] + edges[:-1]) / 2
    counts = np.histogram((np.concatenate(windows) + 180) % 360 - 180, edges)[0]
    sizes = np.array([len(window) for window in windows])
    offsets = np.radians((middles - np.asarray(centres)[:, None] + 180) % 360 - 180)
    boltzmann = np.exp(-0.5 * np.asarray(force_constants)[:, None] * offsets[:, counts > 0] ** 2 / kt)
    partition = np.ones(len(windows))
    change = np.inf
    while change > 1e-9:
        density = counts[counts > 0] / ((sizes / partition) @ boltzmann)
        updated = boltzmann @ density / density.sum()
        change = np.abs(np.log(updated / partition)).max()
        partition = updated
    profile = np.full(n_bins, np.inf)
    profile[counts > 0] = -kt * np.log(density)
    return profile - profile.min()
