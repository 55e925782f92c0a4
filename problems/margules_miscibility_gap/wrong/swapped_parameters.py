def margules_miscibility_gap(a12, a21):
    x, other = np.poly1d([1, 0]), np.poly1d([-1, 1])
    excess = x * other * (a12 * x + other * a21)
    excess_slope = excess.deriv()
    roots = (1 + x * other * excess_slope.deriv()).roots
    spinodals = sorted(root.real for root in roots if np.isreal(root) and 0 < root.real < 1)
    if not spinodals:
        return None
    left, right = spinodals

    def slope(fraction):
        return math.log(fraction / (1 - fraction)) + excess_slope(fraction)

    def tangent_points(target):
        branches = [(constants.femto, left), (right, 1 - constants.femto)]
        return [optimize.brentq(lambda f: slope(f) - target, *branch) for branch in branches]

    def intercept_gap(target):
        lean, rich = (excess(f) - stats.entropy([f, 1 - f]) - target * f for f in tangent_points(target))
        return rich - lean

    return tuple(tangent_points(optimize.brentq(intercept_gap, slope(left), slope(right))))
