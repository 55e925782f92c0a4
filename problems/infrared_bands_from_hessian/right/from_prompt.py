import numpy as np


def infrared_bands_from_hessian(masses, coordinates, hessian, dipole_derivatives):
    masses = np.asarray(masses, dtype=float)
    r = np.asarray(coordinates) - np.average(coordinates, axis=0, weights=masses)
    roots = np.repeat(np.sqrt(masses), 3)
    rigid = [np.tile(axis, len(masses)) * roots for axis in np.eye(3)]
    rigid += [np.cross(axis, r).ravel() * roots for axis in np.eye(3)]
    left, singular, _ = np.linalg.svd(np.transpose(rigid))
    internal = left[:, (singular > 1e-4 * singular[0]).sum() :]
    values, modes = np.linalg.eigh(internal.T @ (hessian / np.outer(roots, roots)) @ internal)
    slopes = (internal @ modes / roots[:, None]).T @ dipole_derivatives
    return 5140.487 * np.sign(values) * np.sqrt(abs(values)), 974.880 * (slopes**2).sum(axis=1)
