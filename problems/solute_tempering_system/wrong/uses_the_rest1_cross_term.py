import copy


def solute_tempering_system(system, solute, temperature, solute_temperature):
    def scale(*atoms):
        ratio = temperature / solute_temperature
        return [1, (1 + ratio) / 2, ratio][sum(atom in solute for atom in atoms)]

    replica = copy.deepcopy(system)
    for force in replica.getForces():
        if isinstance(force, openmm.NonbondedForce):
            for i in range(force.getNumParticles()):
                charge, sigma, epsilon = force.getParticleParameters(i)
                force.setParticleParameters(i, charge * scale(i), sigma, epsilon * scale(i, i))
            for index in range(force.getNumExceptions()):
                i, j, charges, sigma, epsilon = force.getExceptionParameters(index)
                force.setExceptionParameters(index, i, j, charges * scale(i, j), sigma, epsilon * scale(i, j))
        if isinstance(force, openmm.PeriodicTorsionForce):
            for index in range(force.getNumTorsions()):
                i, j, k, m, periodicity, phase, height = force.getTorsionParameters(index)
                force.setTorsionParameters(index, i, j, k, m, periodicity, phase, height * scale(i, m))
    return replica
