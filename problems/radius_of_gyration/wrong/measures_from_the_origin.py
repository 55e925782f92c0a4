def radius_of_gyration(traj):
    centred = traj.xyz
    return np.sqrt((centred**2).sum(axis=(1, 2)) / traj.n_atoms)
