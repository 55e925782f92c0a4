def hydrogen_bond_correlation(traj, max_lag, max_distance, max_angle):
    oxygens = list(traj.topology.atoms_by_name("O"))
    triples = np.array(
        [
            (donor.residue.atom(hydrogen).index, donor.index, acceptor.index)
            for donor in oxygens
            for hydrogen in ("H1", "H2")
            for acceptor in oxygens
            if acceptor is not donor
        ]
    )
    close = md.compute_distances(traj, triples[:, 1:]) < max_distance
    bonded = close & (md.compute_angles(traj, triples) < np.radians(max_angle))
    intermittent, continuous = [], []
    unbroken = bonded
    for lag in range(max_lag + 1):
        origins = bonded[: len(bonded) - lag]
        unbroken = unbroken[: len(origins)] & bonded[lag:]
        intermittent.append((origins & bonded[lag:]).sum() / bonded.sum())
        continuous.append(unbroken.sum() / bonded.sum())
    return np.array(intermittent), np.array(continuous)
