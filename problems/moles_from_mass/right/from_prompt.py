def moles_from_mass(mass, molar_mass):
    return mass / molar_mass
