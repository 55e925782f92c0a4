import copy

from simtk import openmm


def solute_tempering_system(system, solute, temperature, solute_temperature):
    result = copy.deepcopy(system)
    root = (temperature / solute_temperature) ** 0.5
    hot = set(solute)

    def scale(i, j):
        return root ** ((i in hot) + (j in hot))

    for force in result.getForces():
        if isinstance(force, openmm.NonbondedForce):
            for i in hot:
                charge, sigma, epsilon = force.getParticleParameters(i)
                force.setParticleParameters(i, charge * root, sigma, epsilon * root**2)
            for n in range(force.getNumExceptions()):
                i, j, product, sigma, epsilon = force.getExceptionParameters(n)
                force.setExceptionParameters(n, i, j, product * scale(i, j), sigma, epsilon * scale(i, j))
        elif isinstance(force, openmm.PeriodicTorsionForce):
            for n in range(force.getNumTorsions()):
                *rest, height = force.getTorsionParameters(n)
                force.setTorsionParameters(n, *rest, height * scale(rest[0], rest[3]))
    return result
