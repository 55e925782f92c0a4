def flat_bottom_restraint(system, group_a, group_b, lower, upper, force_constant):
    energy = "restraint_scale * k/2 * max(0, max(lower - r, r - upper))^2; r = distance(g1, g2)"
    force = openmm.CustomCentroidBondForce(2, energy)
    force.addGlobalParameter("restraint_scale", 1)
    for name in ("lower", "upper", "k"):
        force.addPerBondParameter(name)
    curvature = force_constant * unit.kilocalorie_per_mole / unit.angstrom**2
    groups = [force.addGroup(group_a), force.addGroup(group_b)]
    force.addBond(groups, [lower * unit.angstrom, upper * unit.angstrom, curvature])
    force.setUsesPeriodicBoundaryConditions(True)
    taken = {other.getForceGroup() for other in system.getForces()}
    while force.getForceGroup() in taken:
        force.setForceGroup(force.getForceGroup() + 1)
    system.addForce(force)
    return force.getForceGroup()
