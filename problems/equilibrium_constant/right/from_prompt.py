import math


def equilibrium_constant(gibbs_energy, temperature):
    return math.exp(-gibbs_energy / (8.314 * temperature))
