def simulation_box_density(path):
    traj = md.load(path)
    mass = sum(atom.element.mass for atom in traj.topology.atoms)
    return mass / 602.214 / traj.unitcell_lengths.prod(axis=1)
