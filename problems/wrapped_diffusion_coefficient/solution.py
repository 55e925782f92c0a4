def wrapped_diffusion_coefficient(traj, atom_name, first_lag, last_lag):
    cell = traj.unitcell_vectors.mean(axis=0, dtype=float)
    fractional = traj.xyz @ np.linalg.inv(cell)
    paths = np.unwrap(fractional, axis=0, period=1) @ cell
    masses = [atom.element.mass for atom in traj.topology.atoms]
    paths -= np.average(paths, axis=1, weights=masses)[:, None]
    paths = paths[:, [atom.name == atom_name for atom in traj.topology.atoms]]
    lags = np.arange(first_lag, last_lag + 1)
    msd = [((paths[lag:] - paths[: len(paths) - lag]) ** 2).sum(axis=2).mean() for lag in lags]
    slope, _ = np.polyfit(lags * traj.timestep, msd, 1)
    return float(slope / 6 * 1e-2)
