def infrared_bands_from_hessian(masses, coordinates, hessian, dipole_derivatives):
    roots = np.sqrt(np.repeat(masses, 3))
    curvatures, modes = np.linalg.eigh(hessian / np.outer(roots, roots))
    linear = np.linalg.matrix_rank(coordinates - coordinates[0], tol=1e-6) == 1
    keep = np.sort(np.argsort(abs(curvatures))[5 if linear else 6 :])
    wavenumbers = np.sign(curvatures) * np.sqrt(abs(curvatures)) * 5140.487
    slopes = dipole_derivatives.T @ (modes / roots[:, None])
    return wavenumbers[keep], 974.8801 * sum(slopes**2)[keep]
