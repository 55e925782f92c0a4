def moles_from_mass(mass, molar_mass):
    return molar_mass / mass
