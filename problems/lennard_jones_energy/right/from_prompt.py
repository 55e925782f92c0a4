def lennard_jones_energy(r, epsilon, sigma):
    return float(4 * epsilon * ((sigma / r) ** 12 - (sigma / r) ** 6))
