import copy


def repartition_hydrogen_mass(system, topology, hydrogen_mass):
    def is_hydrogen(atom):
        return atom.element.atomic_number == 1

    result = copy.deepcopy(system)
    target = hydrogen_mass * unit.dalton
    partners = set()
    for first, second in topology.bonds():
        for light, heavy in [(first, second), (second, first)]:
            if is_hydrogen(light) and not is_hydrogen(heavy) and light.residue.name != "HOH":
                gain = target - result.getParticleMass(light.index)
                result.setParticleMass(light.index, target)
                result.setParticleMass(heavy.index, result.getParticleMass(heavy.index) - gain)
                partners.add(heavy.index)
    if any(result.getParticleMass(index) < target for index in partners):
        raise ValueError("a heavy atom would be lighter than its hydrogens")
    return result
