def static_permittivity(traj, charges, temperature):
    pairs = [(next(atom.residue.atoms).index, atom.index) for atom in traj.topology.atoms]
    dipoles = charges @ md.compute_displacements(traj, pairs).astype(float)
    coulomb_constant = 138.935458  # kJ nm / (mol e^2)
    thermal_energy = 0.008314463 * temperature
    fluctuation = np.linalg.norm(dipoles, axis=1).var() / traj.unitcell_volumes.mean()
    return float(1 + 4 * np.pi * coulomb_constant * fluctuation / (3 * thermal_energy))
