from simtk import openmm, unit


def restrain(masses, box, taken_groups, arguments, frames, scale=None):
    """Return the force group chosen, and its energy in each frame in kJ/mol."""
    system = openmm.System()
    for mass in masses:
        system.addParticle(mass)
    if box:
        system.setDefaultPeriodicBoxVectors([box, 0, 0], [0, box, 0], [0, 0, box])
    for group in taken_groups:
        bond = openmm.HarmonicBondForce()
        bond.addBond(0, 1, 0.1, 50.0)
        bond.setForceGroup(group)
        bond.setUsesPeriodicBoundaryConditions(bool(box))
        system.addForce(bond)
    group = flat_bottom_restraint(system, *arguments)
    platform = openmm.Platform.getPlatformByName("Reference")
    context = openmm.Context(system, openmm.VerletIntegrator(0.001), platform)
    if scale is not None:
        context.setParameter("restraint_scale", scale)
    energies = []
    for positions in frames:
        context.setPositions(positions)
        state = context.getState(getEnergy=True, groups={int(group)})
        energies.append(state.getPotentialEnergy() / unit.kilojoule_per_mole)
    return group, energies
