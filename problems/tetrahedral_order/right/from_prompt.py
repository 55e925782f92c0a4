import numpy as np


def tetrahedral_order(traj):
    oxygens = [a.index for a in traj.topology.atoms if a.name == "O" and a.residue.name == "HOH"]
    j, k = np.triu_indices(4, 1)
    result = []
    for xyz, box in zip(traj.xyz[:, oxygens].astype(float), traj.unitcell_lengths):
        vectors = xyz[None] - xyz[:, None]
        vectors -= box * np.round(vectors / box)
        distances = np.linalg.norm(vectors, axis=2)
        np.fill_diagonal(distances, np.inf)
        nearest = np.argsort(distances, axis=1)[:, :4]
        rows = np.arange(len(xyz))[:, None]
        units = vectors[rows, nearest] / distances[rows, nearest, None]
        cosines = (units[:, j] * units[:, k]).sum(axis=2)
        result.append(1 - 3 / 8 * ((cosines + 1 / 3) ** 2).sum(axis=1))
    return np.array(result)
