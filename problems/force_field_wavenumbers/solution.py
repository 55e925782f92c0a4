def force_field_wavenumbers(system, positions):
    platform = openmm.Platform.getPlatformByName("Reference")
    context = openmm.Context(system, openmm.VerletIntegrator(0.001), platform)
    masses = [system.getParticleMass(index) / unit.dalton for index in range(len(positions))]
    root_mass = np.sqrt(np.repeat(masses, 3))
    small = 5e-5

    def force(step):
        context.setPositions(positions + step.reshape(positions.shape))
        forces = context.getState(getForces=True).getForces(asNumpy=True)
        return forces.value_in_unit_system(unit.md_unit_system).ravel()

    # OpenMM damps the force of an angle that is very nearly straight, so each step must
    # bend a linear molecule either clearly or not at all: step along its own axes.
    _, axes = np.linalg.eigh(np.cov(positions.T))
    directions = np.kron(np.eye(len(positions)), axes.T)
    hessian = directions.T @ [force(-step) - force(step) for step in small * directions] / (2 * small)

    translations = [np.tile(axis, len(positions)) for axis in np.eye(3)]
    rotations = [np.cross(axis, positions).ravel() for axis in np.eye(3)]
    _, singular, basis = np.linalg.svd(np.array(translations + rotations) * root_mass)
    internal = basis[np.count_nonzero(singular > small) :] / root_mass
    curvatures = np.linalg.eigvalsh(internal @ hessian @ internal.T)
    speed_of_light = 0.0299792458  # cm/ps
    return np.sign(curvatures) * np.sqrt(np.abs(curvatures)) / (2 * np.pi * speed_of_light)
