import numpy as np


def hydrogen_bond_correlation(traj, max_lag, max_distance, max_angle):
    index = {name: [r.atom(name).index for r in traj.topology.residues] for name in ("O", "H1", "H2")}
    bonds = []
    for xyz, box in zip(traj.xyz.astype(float), traj.unitcell_lengths):
        oxygens = xyz[index["O"]]
        oo = oxygens[None] - oxygens[:, None]
        oo -= box * np.round(oo / box)
        distances = np.linalg.norm(oo, axis=2)
        np.fill_diagonal(distances, np.inf)
        frame = []
        for name in ("H1", "H2"):
            oh = xyz[index[name]] - oxygens
            oh -= box * np.round(oh / box)
            oh /= np.linalg.norm(oh, axis=1, keepdims=True)
            cosines = np.einsum("dax,dx->da", oo, oh) / distances
            frame.append((distances < max_distance) & (cosines > np.cos(np.radians(max_angle))))
        bonds.append(np.ravel(frame))
    bonds = np.array(bonds)
    unbroken = bonds
    intermittent, continuous = [], []
    for lag in range(max_lag + 1):
        origins = bonds[: len(bonds) - lag]
        unbroken = unbroken[: len(origins)] & bonds[lag:]
        intermittent.append((origins & bonds[lag:]).sum() / origins.sum())
        continuous.append(unbroken.sum() / origins.sum())
    return np.array(intermittent), np.array(continuous)
