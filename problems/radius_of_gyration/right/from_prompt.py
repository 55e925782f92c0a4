import numpy as np


def radius_of_gyration(traj):
    xyz = traj.xyz.astype(float)
    centred = xyz - xyz.mean(axis=1, keepdims=True)
    return np.sqrt((centred**2).sum(axis=2).mean(axis=1))
