def harmonic_bond_system(mass_1, mass_2, length, force_constant):
    system = openmm.System()
    first, second = system.addParticle(mass_1), system.addParticle(mass_2)
    bond = openmm.HarmonicBondForce()
    bond.addBond(first, second, length, force_constant)
    return system
