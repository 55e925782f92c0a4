import mdtraj as md
import numpy as np


def simulation_box_density(path):
    traj = md.load(str(path))
    mass = sum(atom.element.mass for atom in traj.topology.atoms)
    volumes = np.abs(np.linalg.det(traj.unitcell_vectors.astype(float)))
    return mass / 6.02214076e23 / (volumes * 1e-21)
