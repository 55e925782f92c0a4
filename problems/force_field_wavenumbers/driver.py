import numpy as np
from simtk import openmm


def wavenumbers(masses, bonds, bend, positions):
    """bend is None, or (k, c, n) for the energy k (cos(angle) - c)^n about atom 1."""
    system, stretches = openmm.System(), openmm.HarmonicBondForce()
    for mass in masses:
        system.addParticle(mass)
    for bond in bonds:
        stretches.addBond(*bond)
    system.addForce(stretches)
    if bend:
        # Written with distances, because an angle has no derivative at 180 degrees.
        force = openmm.CustomCompoundBondForce(
            3,
            "({}) * ((a^2 + b^2 - c^2) / (2*a*b) - ({}))^{};".format(*bend)
            + "a = distance(p1, p2); b = distance(p2, p3); c = distance(p1, p3)",
        )
        force.addBond([0, 1, 2], [])
        system.addForce(force)
    return force_field_wavenumbers(system, np.array(positions, dtype=float))
