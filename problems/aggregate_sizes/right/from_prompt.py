from collections import Counter
from itertools import combinations

import mdtraj as md
import numpy as np


def aggregate_sizes(traj, residue_name, cutoff):
    molecules = [r for r in traj.topology.residues if r.name == residue_name]
    owner = {a.index: i for i, r in enumerate(molecules) for a in r.atoms if a.element.atomic_number != 1}
    pairs = np.array([(i, j) for i, j in combinations(owner, 2) if owner[i] != owner[j]])
    if not len(pairs):
        return [[1] * len(molecules) for _ in range(traj.n_frames)]
    result = []
    for distances in md.compute_distances(traj, pairs):
        labels = np.arange(len(molecules))
        for i, j in pairs[distances < cutoff]:
            labels[labels == labels[owner[i]]] = labels[owner[j]]
        result.append(sorted(Counter(labels.tolist()).values(), reverse=True))
    return result
