import numpy as np


def end_to_end_distance(traj):
    alphas = [atom.index for atom in traj.topology.atoms if atom.name == "CA"]
    return 10 * np.linalg.norm(traj.xyz[:, alphas[-1]] - traj.xyz[:, alphas[0]], axis=1)
