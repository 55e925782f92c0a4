def soft_core_system(atoms, solute, excluded, box_length, cutoff):
    system = openmm.System()
    system.setDefaultPeriodicBoxVectors(*(box_length * np.eye(3)).tolist())
    force = openmm.CustomNonbondedForce(
        "coupling * 4 * sqrt(epsilon1 * epsilon2) * (1/x^2 - 1/x);"
        "x = (2*r / (sigma1 + sigma2))^6 + (1 - coupling)/2;"
        "coupling = 1 + abs(solute1 - solute2) * (lambda_sterics - 1)"
    )
    force.addGlobalParameter("lambda_sterics", 1)
    force.addEnergyParameterDerivative("lambda_sterics")
    for name in ("sigma", "epsilon", "solute"):
        force.addPerParticleParameter(name)
    for index, (mass, sigma, epsilon) in enumerate(atoms):
        system.addParticle(mass)
        force.addParticle([sigma, epsilon, float(index in solute)])
    for pair in excluded:
        force.addExclusion(*pair)
    force.setNonbondedMethod(force.CutoffPeriodic)
    force.setCutoffDistance(cutoff)
    system.addForce(force)
    return system
