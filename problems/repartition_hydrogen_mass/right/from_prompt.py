import copy

from simtk import unit


def repartition_hydrogen_mass(system, topology, hydrogen_mass):
    result = copy.deepcopy(system)
    masses = [system.getParticleMass(i).value_in_unit(unit.dalton) for i in range(system.getNumParticles())]
    payers = set()
    for first, second in topology.bonds():
        if first.element is None or second.element is None or first.residue.name == "HOH":
            continue
        light, heavy = sorted((first, second), key=lambda atom: atom.element.atomic_number)
        if light.element.atomic_number == 1 and heavy.element.atomic_number > 1:
            masses[heavy.index] -= hydrogen_mass - masses[light.index]
            masses[light.index] = hydrogen_mass
            payers.add(heavy.index)
    if any(masses[i] < hydrogen_mass for i in payers):
        raise ValueError("a heavy atom would be lighter than its hydrogens")
    for i, mass in enumerate(masses):
        result.setParticleMass(i, mass)
    return result
