import numpy as np


def rovibrational_band_constants(p_branch, r_branch):
    m = np.array([-j for j in p_branch] + [j + 1 for j in r_branch], dtype=float)
    lines = [*p_branch.values(), *r_branch.values()]
    curvature, slope, origin = np.polyfit(m, lines, 2)
    return float(origin), float(slope / 2 - curvature), float(-curvature)
