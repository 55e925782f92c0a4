from simtk import openmm, unit


def energy(system, positions):
    platform = openmm.Platform.getPlatformByName("Reference")
    context = openmm.Context(system, openmm.VerletIntegrator(0.001), platform)
    context.setPositions(positions)
    return context.getState(getEnergy=True).getPotentialEnergy() / unit.kilojoule_per_mole


def temper(particles, exceptions, torsions, positions, *arguments):
    """Return the replica's energy minus the original's, and whether the original is intact."""
    system, nonbonded = openmm.System(), openmm.NonbondedForce()
    for particle in particles:
        system.addParticle(12.0)
        nonbonded.addParticle(*particle)
    for exception in exceptions:
        nonbonded.addException(*exception)
    bond, angle = openmm.HarmonicBondForce(), openmm.HarmonicAngleForce()
    bond.addBond(0, 1, 0.15, 900.0)
    angle.addAngle(0, 1, 2, 1.9, 80.0)
    for force in (bond, nonbonded, angle):
        system.addForce(force)
    for torsion in torsions:
        force = openmm.PeriodicTorsionForce()
        force.addTorsion(*torsion)
        system.addForce(force)
    before = openmm.XmlSerializer.serialize(system)
    replica = solute_tempering_system(system, *arguments)
    intact = openmm.XmlSerializer.serialize(system) == before
    return energy(replica, positions) - energy(system, positions), intact
