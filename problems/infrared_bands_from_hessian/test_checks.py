import numpy as np

WAVENUMBER = 5140.487  # cm^-1 for 1 hartree / (bohr^2 u)
INTENSITY = 42.2561 * 4.80320**2  # km/mol for 1 e^2 / u
AXIS = np.array([2, -1, 2]) / 3
ALONG = np.outer(AXIS, AXIS)


def assert_close(actual, expected, rtol=0, atol=0):
    assert np.shape(actual) == np.shape(expected)
    np.testing.assert_allclose(actual, expected, rtol=rtol, atol=atol)


def test_diatomic_away_from_its_minimum(candidate):
    # Independent: one oscillator with the reduced mass. The sideways curvature is pure rotation.
    masses = np.array([1.008, 18.998])
    hessian = np.kron([[1, -1], [-1, 1]], 0.1 * ALONG + 0.2 * (np.eye(3) - ALONG))
    derivatives = np.kron([[0.4], [-0.4]], np.eye(3))
    wavenumbers, intensities = candidate.infrared_bands_from_hessian(
        masses, np.outer([1.0, 2.7], AXIS), hessian, derivatives
    )
    assert_close(wavenumbers, [WAVENUMBER * np.sqrt(0.1 * sum(1 / masses))], rtol=1e-3)
    assert_close(intensities, [INTENSITY * 0.4**2 * sum(1 / masses)], rtol=3e-3)


def test_linear_triatomic(candidate):
    # Independent: the valence-force solutions for a symmetric linear molecule.
    masses = np.array([16.0, 12.0, 16.0])
    stretch = np.array([[1, -1, 0], [-1, 2, -1], [0, -1, 1]])
    hessian = np.kron(stretch, ALONG) + 0.04 * np.kron(np.outer([1, -2, 1], [1, -2, 1]), np.eye(3) - ALONG)
    derivatives = np.kron([[-0.5], [1.0], [-0.5]], 2 * ALONG + 0.5 * (np.eye(3) - ALONG))
    coordinates = np.outer([-2.2, 0, 2.2], AXIS) + np.array([0.5, 1.0, -3.0])
    wavenumbers, intensities = candidate.infrared_bands_from_hessian(
        masses, coordinates, hessian, derivatives
    )
    g = 1 / 16 + 2 / 12
    assert_close(wavenumbers, WAVENUMBER * np.sqrt([0.08 * g, 0.08 * g, 1 / 16, g]), rtol=1e-3)
    assert_close(intensities, INTENSITY * g * np.array([0.125, 0.125, 0, 2]), rtol=3e-3, atol=1e-3)


def test_saddle_point_with_a_noisy_hessian(candidate):
    # Independent: Wilson's GF method, in the three interatomic distances.
    masses = np.array([12.0, 14.003, 1.008])
    coordinates = np.array([[0.2, 1.2, 0.3], [0.1, -1.1, 0.0], [-2.0, 0.4, 0.9]])
    b = np.zeros((3, 3, 3))
    for row, (i, j) in enumerate([(0, 1), (0, 2), (1, 2)]):
        b[row, i] = (coordinates[i] - coordinates[j]) / np.linalg.norm(coordinates[i] - coordinates[j])
        b[row, j] = -b[row, i]
    b, m, f = b.reshape(3, 9), np.repeat(masses, 3), np.diag([0.9, 0.25, -0.03])
    root = np.linalg.cholesky(b / m @ b.T)
    curvatures, vectors = np.linalg.eigh(root.T @ f @ root)
    displacements = (b / m).T @ np.linalg.solve(root.T, vectors)

    rigid = m * (np.cross([0.3, -0.5, 0.8], coordinates) + np.array([0.2, 0.1, -0.4])).ravel()
    noise = 2e-3 * np.outer(rigid, np.cos(np.arange(9)))
    derivatives = 0.3 * np.sin(np.arange(27) ** 2).reshape(9, 3)
    wavenumbers, intensities = candidate.infrared_bands_from_hessian(
        masses, coordinates, b.T @ f @ b + noise + noise.T, derivatives
    )
    assert_close(wavenumbers, WAVENUMBER * np.sign(curvatures) * np.sqrt(abs(curvatures)), rtol=1e-3)
    assert_close(intensities, INTENSITY * ((derivatives.T @ displacements) ** 2).sum(axis=0), rtol=3e-3)
