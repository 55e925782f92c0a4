import numpy as np


def static_permittivity(traj, charges, temperature):
    anchors = [a.residue.atom(0).index for a in traj.topology.atoms]
    xyz = traj.xyz.astype(float)
    boxes = traj.unitcell_lengths.astype(float)[:, None]
    offsets = xyz - xyz[:, anchors]
    offsets -= boxes * np.round(offsets / boxes)
    dipoles = np.einsum("a,fax->fx", charges, offsets) * 1.602176634e-19 * 1e-9
    volume = boxes.prod(axis=2).mean() * 1e-27
    return float(1 + dipoles.var(axis=0).sum() / (3 * 8.8541878128e-12 * volume * 1.380649e-23 * temperature))
