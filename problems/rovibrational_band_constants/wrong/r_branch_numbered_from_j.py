def rovibrational_band_constants(p_branch, r_branch):
    m = [-j for j in p_branch] + [+j for j in r_branch]
    difference, total, origin = np.polyfit(m, [*p_branch.values(), *r_branch.values()], 2)
    alpha = -difference
    return origin, total / 2 + alpha, alpha
