def asymmetric_top_levels(masses, coordinates, j):
    centred = coordinates - np.average(coordinates, axis=0, weights=masses)
    spread = np.linalg.eigvalsh(centred.T * masses @ centred)
    moments = (spread.sum() - spread) * constants.atomic_mass * constants.angstrom**2
    a, b, c = constants.h / (8 * np.pi**2 * moments) / constants.giga
    k = np.arange(-j, j + 1)
    total = j * (j + 1)
    ladder = np.diag(np.sqrt(total - k[:-1] * k[1:]), 1)
    jx = (ladder + ladder.T) / 2
    hamiltonian = np.diag(b * total + (c - b) * k**2) + (a - b) * jx @ jx
    return np.linalg.eigvalsh(hamiltonian)
