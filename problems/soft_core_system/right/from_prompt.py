from simtk import openmm


def soft_core_system(atoms, solute, excluded, box_length, cutoff):
    system = openmm.System()
    system.setDefaultPeriodicBoxVectors((box_length, 0, 0), (0, box_length, 0), (0, 0, box_length))
    force = openmm.CustomNonbondedForce(
        "L*4*sqrt(eps1*eps2)*(1/x^2-1/x); x=(2*r/(sig1+sig2))^6+(1-L)/2;L=1-(1-lambda_sterics)*abs(tag1-tag2)"
    )
    force.addGlobalParameter("lambda_sterics", 1)
    force.addEnergyParameterDerivative("lambda_sterics")
    for name in ("sig", "eps", "tag"):
        force.addPerParticleParameter(name)
    for i, (mass, sigma, epsilon) in enumerate(atoms):
        system.addParticle(mass)
        force.addParticle([sigma, epsilon, float(i in solute)])
    for i, j in {tuple(sorted(pair)) for pair in excluded}:
        force.addExclusion(i, j)
    force.setNonbondedMethod(force.CutoffPeriodic)
    force.setCutoffDistance(cutoff)
    system.addForce(force)
    return system
