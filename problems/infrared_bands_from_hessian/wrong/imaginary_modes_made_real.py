from scipy.linalg import null_space


def infrared_bands_from_hessian(masses, coordinates, hessian, dipole_derivatives):
    roots = np.sqrt(np.repeat(masses, 3))
    translations = [np.tile(axis, len(masses)) for axis in np.eye(3)]
    rotations = [np.cross(axis, coordinates).ravel() for axis in np.eye(3)]
    internal = null_space(np.vstack([translations, rotations]) * roots, rcond=1e-8) / roots[:, None]
    curvatures, modes = np.linalg.eigh(internal.T @ hessian @ internal)
    wavenumbers = np.sqrt(abs(curvatures)) * 5.140487e3
    slopes = dipole_derivatives.T @ internal @ modes
    return wavenumbers, 974.8801 * sum(slopes**2)
