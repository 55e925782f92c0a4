def lennard_jones_energy(r, epsilon, sigma):
    return epsilon * ((sigma / r) ** 12 - 2 * (sigma / r) ** 6)
