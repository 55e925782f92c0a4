from scipy.linalg import eigvalsh_tridiagonal


def vibrational_levels_on_grid(distances, potential, mass_a, mass_b, n_levels):
    mass = (mass_a + mass_b) * constants.atomic_mass
    steps = np.diff(distances) * constants.angstrom
    hopping = constants.hbar**2 / (2 * mass * steps**2)
    energy = (potential - np.min(potential)) * constants.kilo / constants.N_A
    per_wavenumber = constants.h * constants.c / constants.centi
    levels = eigvalsh_tridiagonal((energy + 2 * hopping.mean()) / per_wavenumber, hopping / per_wavenumber)
    return levels[:n_levels]
