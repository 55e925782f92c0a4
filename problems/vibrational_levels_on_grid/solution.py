from scipy.linalg import eigvalsh, toeplitz


def vibrational_levels_on_grid(distances, potential, mass_a, mass_b, n_levels):
    mass = mass_a * mass_b / (mass_a + mass_b) * constants.atomic_mass
    step = np.diff(distances).mean() * constants.angstrom
    # A sinc basis, since three-point differences miss 0.3% on a wide grid. The signs of its
    # kinetic matrix alternate, but that is a choice of phase and moves no level.
    gaps = np.arange(1, len(distances))
    kinetic = constants.hbar**2 / (2 * mass * step**2) * toeplitz([np.pi**2 / 3, *2 / gaps**2])
    energy = (potential - np.min(potential)) * constants.kilo / constants.N_A
    per_wavenumber = constants.h * constants.c / constants.centi
    return eigvalsh((kinetic + np.diag(energy)) / per_wavenumber)[:n_levels]
