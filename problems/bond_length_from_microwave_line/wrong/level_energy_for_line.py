def bond_length_from_microwave_line(frequency, j_lower, mass_a, mass_b):
    rotational_constant = frequency * constants.giga / ((j_lower + 1) * (j_lower + 2))
    inertia = constants.h / (8 * math.pi**2 * rotational_constant)
    reduced_mass = mass_a * mass_b / (mass_a + mass_b) * constants.atomic_mass
    return math.sqrt(inertia / reduced_mass) / constants.angstrom
