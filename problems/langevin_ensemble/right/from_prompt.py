import numpy as np
from simtk import openmm, unit


def langevin_ensemble(potential, start, n_particles, mass, temperature, friction, dt, n, seed):
    system = openmm.System()
    force = openmm.CustomExternalForce(potential)
    for i in range(n_particles):
        system.addParticle(mass)
        force.addParticle(i, [])
    system.addForce(force)
    integrator = openmm.LangevinMiddleIntegrator(temperature, friction, dt / 1000)
    integrator.setRandomNumberSeed(seed)
    context = openmm.Context(system, integrator, openmm.Platform.getPlatformByName("Reference"))
    context.setPositions(np.tile(np.array(start, float), (n_particles, 1)))
    context.setVelocitiesToTemperature(temperature, seed + 1)
    integrator.step(n)
    return context.getState(getPositions=True).getPositions(asNumpy=True).value_in_unit(unit.nanometer)
