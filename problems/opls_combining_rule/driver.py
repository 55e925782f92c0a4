import numpy as np
from simtk import openmm, unit


def energies(system, positions, group):
    platform = openmm.Platform.getPlatformByName("Reference")
    context = openmm.Context(system, openmm.VerletIntegrator(0.001), platform)
    context.setPositions(positions)
    states = [context.getState(getEnergy=True, groups=groups) for groups in (-1, {group})]
    return np.array([state.getPotentialEnergy() / unit.kilojoule_per_mole for state in states])


def energy_change(particles, exceptions, positions, method, switch=None, group=0):
    """Return the change in total energy and in the group's, in a 2.4 nm box with a 0.9 nm cutoff."""
    system, bond, nonbonded = openmm.System(), openmm.HarmonicBondForce(), openmm.NonbondedForce()
    system.setDefaultPeriodicBoxVectors([2.4, 0, 0], [0, 2.4, 0], [0, 0, 2.4])
    bond.addBond(0, 1, 0.1, 40.0)
    for particle in particles:
        system.addParticle(12.0)
        nonbonded.addParticle(*particle)
    for exception in exceptions:
        nonbonded.addException(*exception)
    nonbonded.setNonbondedMethod(getattr(nonbonded, method))
    nonbonded.setCutoffDistance(0.9)
    nonbonded.setUseDispersionCorrection(False)
    nonbonded.setForceGroup(group)
    if switch:
        nonbonded.setUseSwitchingFunction(True)
        nonbonded.setSwitchingDistance(switch)
    system.addForce(bond)
    system.addForce(nonbonded)
    before = energies(system, positions, group)
    returned = opls_combining_rule(system)
    if openmm.XmlSerializer.serialize(returned) != openmm.XmlSerializer.serialize(system):
        raise ValueError("the system was not changed in place")
    return list(energies(system, positions, group) - before)
