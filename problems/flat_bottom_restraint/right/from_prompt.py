from simtk import openmm


def flat_bottom_restraint(system, group_a, group_b, lower, upper, force_constant):
    force = openmm.CustomCentroidBondForce(
        2, "restraint_scale*k/2*(max(0,d-hi)^2+max(0,lo-d)^2); d=distance(g1,g2)"
    )
    force.addGlobalParameter("restraint_scale", 1)
    for name in ("k", "lo", "hi"):
        force.addPerBondParameter(name)
    force.addGroup(list(group_a))
    force.addGroup(list(group_b))
    force.addBond([0, 1], [force_constant * 418.4, lower / 10, upper / 10])
    force.setUsesPeriodicBoundaryConditions(system.usesPeriodicBoundaryConditions())
    used = {f.getForceGroup() for f in system.getForces()}
    used |= {
        f.getReciprocalSpaceForceGroup() for f in system.getForces() if isinstance(f, openmm.NonbondedForce)
    }
    group = min(set(range(32)) - used)
    force.setForceGroup(group)
    system.addForce(force)
    return group
