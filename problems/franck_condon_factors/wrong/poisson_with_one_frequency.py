def franck_condon_factors(ground, excited, reduced_mass, displacement, n_levels):
    scale = 2 * np.pi * constants.c / constants.centi * reduced_mass * constants.atomic_mass / constants.hbar
    a, b = scale * ground, scale * ground
    shift = displacement * constants.angstrom
    overlap = np.sqrt(2 * np.sqrt(a * b) / (a + b)) * np.exp(-a * b * shift**2 / (2 * (a + b)))
    previous = overlap
    factors = []
    for v in range(n_levels):
        factors.append(overlap**2)
        following = a * shift * np.sqrt(2 * b) * overlap + (b - a) * np.sqrt(v) * previous
        previous, overlap = overlap, following / ((a + b) * np.sqrt(v + 1))
    return np.array(factors)
