def intermolecular_rdf(traj, name_a, name_b, r_max, n_bins):
    sites_a = list(traj.topology.atoms_by_name(name_a))
    sites_b = list(traj.topology.atoms_by_name(name_b))
    pairs = [(a.index, b.index) for a in sites_a for b in sites_b if a.residue.index != b.residue.index]
    counts, edges = np.histogram(md.compute_distances(traj, pairs), n_bins, (0, r_max))
    ideal = len(pairs) * np.sum(1 / traj.unitcell_volumes) * 4 / 3 * np.pi * np.diff(edges**3)
    return counts / ideal, counts.cumsum() / (len(sites_a) * traj.n_frames)
