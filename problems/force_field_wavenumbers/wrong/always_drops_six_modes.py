def force_field_wavenumbers(system, positions):
    platform = openmm.Platform.getPlatformByName("Reference")
    context = openmm.Context(system, openmm.VerletIntegrator(0.001), platform)
    masses = [system.getParticleMass(index) / unit.dalton for index in range(len(positions))]
    root_mass = np.sqrt(np.repeat(masses, 3))
    small = 1e-6

    def mass_weighted_force(step):
        context.setPositions(positions + (step / root_mass).reshape(positions.shape))
        forces = context.getState(getForces=True).getForces(asNumpy=True)
        return forces.value_in_unit_system(unit.md_unit_system).ravel() / root_mass

    translations = [np.tile(axis, len(positions)) for axis in np.eye(3)]
    rotations = [np.cross(axis, positions).ravel() for axis in np.eye(3)]
    _, singular, basis = np.linalg.svd(np.array(translations + rotations) * root_mass)
    internal = basis[len(singular) :]
    differences = [mass_weighted_force(-step) - mass_weighted_force(step) for step in small * internal]
    curvatures = np.linalg.eigvalsh(internal @ np.transpose(differences) / (2 * small))
    speed_of_light = 0.0299792458  # cm/ps
    return np.sign(curvatures) * np.sqrt(np.abs(curvatures)) / (2 * np.pi * speed_of_light)
