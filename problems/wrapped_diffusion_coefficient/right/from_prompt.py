import numpy as np


def wrapped_diffusion_coefficient(traj, atom_name, first_lag, last_lag):
    cell = traj.unitcell_vectors[0].astype(float)
    steps = np.diff(traj.xyz.astype(float), axis=0) @ np.linalg.inv(cell)
    steps = (steps - np.round(steps)) @ cell
    paths = np.concatenate([np.zeros((1, traj.n_atoms, 3)), np.cumsum(steps, axis=0)])
    masses = [a.element.mass for a in traj.topology.atoms]
    paths -= np.average(paths, axis=1, weights=masses)[:, None]
    paths = paths[:, [a.index for a in traj.topology.atoms if a.name == atom_name]]
    lags = np.arange(first_lag, last_lag + 1)
    msd = [((paths[k:] - paths[: len(paths) - k]) ** 2).sum(axis=2).mean() for k in lags]
    dt = float(traj.time[-1] - traj.time[0]) / (traj.n_frames - 1)
    return float(np.polyfit(lags * dt, msd, 1)[0] / 6 * 1e-2)
