import numpy as np
from simtk import openmm, unit


def force_field_wavenumbers(system, positions):
    xyz = np.array(positions, float)
    masses = np.array([system.getParticleMass(i).value_in_unit(unit.dalton) for i in range(len(xyz))])
    integrator = openmm.VerletIntegrator(0.001)
    context = openmm.Context(system, integrator, openmm.Platform.getPlatformByName("Reference"))

    def forces(shift):
        context.setPositions(xyz + shift.reshape(-1, 3))
        found = context.getState(getForces=True).getForces(asNumpy=True)
        return found.value_in_unit(unit.kilojoule_per_mole / unit.nanometer).ravel()

    step = 5e-5
    hessian = np.array([forces(-d) - forces(d) for d in step * np.eye(xyz.size)]) / (2 * step)
    roots = np.repeat(np.sqrt(masses), 3)
    hessian = (hessian + hessian.T) / 2 / np.outer(roots, roots)
    centred = xyz - np.average(xyz, axis=0, weights=masses)
    rigid = [np.tile(axis, len(xyz)) for axis in np.eye(3)]
    rigid += [np.cross(axis, centred).ravel() for axis in np.eye(3)]
    basis, weights, _ = np.linalg.svd((np.array(rigid) * roots).T)
    internal = basis[:, (weights > 1e-5 * weights[0]).sum() :]
    values = np.linalg.eigvalsh(internal.T @ hessian @ internal)
    return np.sign(values) * np.sqrt(np.abs(values)) / (2 * np.pi * 0.0299792458)
