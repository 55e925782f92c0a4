from simtk import openmm, unit


def decouple(arguments, positions, couplings):
    """Return the masses and (energy, derivative) at each coupling; None keeps the default."""
    system = soft_core_system(*arguments)
    platform = openmm.Platform.getPlatformByName("Reference")
    context = openmm.Context(system, openmm.VerletIntegrator(0.001), platform)
    context.setPositions(positions)
    results = []
    for coupling in couplings:
        if coupling is not None:
            context.setParameter("lambda_sterics", coupling)
        state = context.getState(getEnergy=True, getParameterDerivatives=True)
        energy = state.getPotentialEnergy() / unit.kilojoule_per_mole
        results.append((energy, state.getEnergyParameterDerivatives()["lambda_sterics"]))
    masses = [system.getParticleMass(index) / unit.dalton for index in range(system.getNumParticles())]
    return masses, results
