import numpy as np


def alpha_carbon_rmsf(traj, core):
    alphas = [a for a in traj.topology.atoms if a.name == "CA" and a.residue.name != "CA"]
    numbers = [a.residue.resSeq for a in alphas]
    xyz = traj.xyz[:, [a.index for a in alphas]].astype(float)
    fitted = np.isin(numbers, list(core))
    xyz -= xyz[:, fitted].mean(axis=1, keepdims=True)
    target = xyz[0, fitted].copy()
    for frame in xyz:
        u, _, vt = np.linalg.svd(frame[fitted].T @ target)
        u[:, -1] *= np.sign(np.linalg.det(u @ vt))
        frame[:] = frame @ u @ vt
    rmsf = 10 * np.sqrt(xyz.var(axis=0).sum(axis=1))
    return dict(zip(numbers, rmsf.tolist()))
