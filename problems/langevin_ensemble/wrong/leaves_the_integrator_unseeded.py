def langevin_ensemble(potential, start, n_particles, mass, temperature, friction, dt, n, seed):
    system, force = openmm.System(), openmm.CustomExternalForce(potential)
    for _ in range(n_particles):
        force.addParticle(system.addParticle(mass), [])
    system.addForce(force)
    integrator = openmm.LangevinMiddleIntegrator(temperature, friction, dt * unit.femtosecond)
    context = openmm.Context(system, integrator, openmm.Platform.getPlatformByName("Reference"))
    context.setPositions([start] * n_particles)
    context.setVelocitiesToTemperature(temperature, seed + 1)
    integrator.step(n)
    return np.array(context.getState(getPositions=True).getPositions().value_in_unit(unit.nanometer))
