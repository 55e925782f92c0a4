import mdtraj as md
import numpy as np


def intermolecular_rdf(traj, name_a, name_b, r_max, n_bins):
    sites_a = [a for a in traj.topology.atoms if a.name == name_a]
    sites_b = [a for a in traj.topology.atoms if a.name == name_b]
    pairs = [(a.index, b.index) for a in sites_a for b in sites_b if a.residue.index != b.residue.index]
    edges = np.linspace(0, r_max, n_bins + 1)
    counts, _ = np.histogram(md.compute_distances(traj, pairs), edges)
    shells = 4 / 3 * np.pi * np.diff(edges**3)
    expected = len(pairs) * shells * np.sum(1 / traj.unitcell_volumes)
    return counts / expected, np.cumsum(counts) / (len(sites_a) * traj.n_frames)
