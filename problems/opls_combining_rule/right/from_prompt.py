from simtk import openmm, unit


def opls_combining_rule(system):
    original = next(f for f in system.getForces() if isinstance(f, openmm.NonbondedForce))
    custom = openmm.CustomNonbondedForce("4*sqrt(eps1*eps2)*(x^2-x); x=(sig1*sig2/r^2)^3")
    custom.addPerParticleParameter("sig")
    custom.addPerParticleParameter("eps")
    sigmas = []
    for i in range(original.getNumParticles()):
        charge, sigma, epsilon = original.getParticleParameters(i)
        sigmas.append(sigma.value_in_unit(unit.nanometer))
        custom.addParticle([sigma, epsilon])
        original.setParticleParameters(i, charge, sigma, 0)
    for k in range(original.getNumExceptions()):
        i, j, product, _, epsilon = original.getExceptionParameters(k)
        original.setExceptionParameters(k, i, j, product, (sigmas[i] * sigmas[j]) ** 0.5, epsilon)
        custom.addExclusion(i, j)
    if original.getNonbondedMethod() != original.NoCutoff:
        custom.setNonbondedMethod(custom.CutoffPeriodic)
        custom.setCutoffDistance(original.getCutoffDistance())
        custom.setUseSwitchingFunction(original.getUseSwitchingFunction())
        custom.setSwitchingDistance(original.getSwitchingDistance())
    custom.setForceGroup(original.getForceGroup())
    system.addForce(custom)
    return system
