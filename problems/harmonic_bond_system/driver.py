from simtk import openmm, unit


def stretch(arguments, distances):
    """Return the masses, the number of constraints and the energy at each distance."""
    system = harmonic_bond_system(*arguments)
    platform = openmm.Platform.getPlatformByName("Reference")
    context = openmm.Context(system, openmm.VerletIntegrator(0.001), platform)
    energies = []
    for distance in distances:
        context.setPositions([[0, 0, 0], [0, 0.6 * distance, 0.8 * distance]])
        energies.append(context.getState(getEnergy=True).getPotentialEnergy() / unit.kilojoule_per_mole)
    masses = [system.getParticleMass(index) / unit.dalton for index in range(system.getNumParticles())]
    return masses, system.getNumConstraints(), energies
