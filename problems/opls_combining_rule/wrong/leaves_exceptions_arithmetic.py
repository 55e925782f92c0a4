def opls_combining_rule(system):
    (nonbonded,) = [force for force in system.getForces() if isinstance(force, openmm.NonbondedForce)]
    custom = openmm.CustomNonbondedForce("4 * sqrt(epsilon1*epsilon2) * (x^6 - x^3); x = sigma1*sigma2 / r^2")
    custom.addPerParticleParameter("sigma")
    custom.addPerParticleParameter("epsilon")
    custom.setForceGroup(nonbonded.getForceGroup())
    if nonbonded.usesPeriodicBoundaryConditions():
        custom.setNonbondedMethod(custom.CutoffPeriodic)
        custom.setCutoffDistance(nonbonded.getCutoffDistance())
        custom.setUseSwitchingFunction(nonbonded.getUseSwitchingFunction())
        custom.setSwitchingDistance(nonbonded.getSwitchingDistance())
    sigmas = []
    for index in range(nonbonded.getNumParticles()):
        charge, sigma, epsilon = nonbonded.getParticleParameters(index)
        sigmas.append(sigma)
        custom.addParticle([sigma, epsilon])
        nonbonded.setParticleParameters(index, charge, sigma, 0)
    for index in range(nonbonded.getNumExceptions()):
        i, j, charges, _, epsilon = nonbonded.getExceptionParameters(index)
        custom.addExclusion(i, j)
        nonbonded.setExceptionParameters(index, i, j, charges, (sigmas[i] + sigmas[j]) / 2, epsilon)
    system.addForce(custom)
    return system
