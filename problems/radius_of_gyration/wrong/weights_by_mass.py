def radius_of_gyration(traj):
    return md.compute_rg(traj, masses=np.array([atom.element.mass for atom in traj.topology.atoms]))
