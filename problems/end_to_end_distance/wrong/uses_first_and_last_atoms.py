def end_to_end_distance(traj):
    alpha = [atom.index for atom in traj.topology.atoms]
    return 10 * np.linalg.norm(traj.xyz[:, alpha[-1]] - traj.xyz[:, alpha[0]], axis=1)
