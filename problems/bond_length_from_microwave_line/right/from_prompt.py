import math


def bond_length_from_microwave_line(frequency, j_lower, mass_a, mass_b):
    constant = frequency * 1e9 / (2 * (j_lower + 1))
    inertia = 6.62607015e-34 / (8 * math.pi**2 * constant)
    reduced_mass = mass_a * mass_b / (mass_a + mass_b) * 1.66053907e-27
    return 1e10 * math.sqrt(inertia / reduced_mass)
