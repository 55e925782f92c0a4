from simtk import openmm


def harmonic_bond_system(mass_1, mass_2, length, force_constant):
    system = openmm.System()
    system.addParticle(mass_1)
    system.addParticle(mass_2)
    bond = openmm.HarmonicBondForce()
    bond.addBond(0, 1, length, force_constant)
    system.addForce(bond)
    return system
