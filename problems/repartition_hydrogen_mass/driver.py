from simtk import openmm, unit
from simtk.openmm import app


def masses_of(system):
    return [system.getParticleMass(index) / unit.dalton for index in range(system.getNumParticles())]


def repartition(residues, bonds, hydrogen_mass):
    """Return the new masses, the original's masses, and whether the rest was copied."""
    system, topology, springs = openmm.System(), app.Topology(), openmm.HarmonicBondForce()
    chain = topology.addChain()
    atoms = []
    for name, members in residues:
        residue = topology.addResidue(name, chain)
        for symbol, mass in members:
            atoms.append(topology.addAtom(f"{symbol}{len(atoms)}", app.Element.getBySymbol(symbol), residue))
            system.addParticle(mass)
    for first, second in bonds:
        topology.addBond(atoms[first], atoms[second])
        springs.addBond(first, second, 0.11, 1000.0)
    system.addForce(springs)
    system.addConstraint(*bonds[0], 0.11)
    result = repartition_hydrogen_mass(system, topology, hydrogen_mass)
    new, original = masses_of(result), masses_of(system)
    for index, mass in enumerate(original):
        result.setParticleMass(index, mass)
    return new, original, openmm.XmlSerializer.serialize(result) == openmm.XmlSerializer.serialize(system)
