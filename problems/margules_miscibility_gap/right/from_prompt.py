import math


def margules_miscibility_gap(a12, a21):
    def bisect(rising, low, high):
        for _ in range(70):
            middle = (low + high) / 2
            if rising(middle) < 0:
                low = middle
            else:
                high = middle
        return middle

    # The variable u is ln(x1 / x2), which resolves both dilute ends.
    def fractions(u):
        return 1 / (1 + math.exp(-u)), 1 / (1 + math.exp(u))

    def log_activities(u):
        x, y = fractions(u)
        return math.log(x) + y * y * (a12 + 2 * (a21 - a12) * x), math.log(y) + x * x * (
            a21 + 2 * (a12 - a21) * y
        )

    def slope(u):
        first, second = log_activities(u)
        return first - second

    def curvature(u):
        x, y = fractions(u)
        return 1 / (x * y) + 2 * a21 - 4 * a12 + 6 * (a12 - a21) * x

    def third_derivative(u):
        x, y = fractions(u)
        return 1 / y**2 - 1 / x**2 + 6 * (a12 - a21)

    softest = bisect(third_derivative, -60, 60)
    if curvature(softest) >= 0:
        return None
    left = bisect(lambda u: -curvature(u), -60, softest)
    right = bisect(curvature, softest, 60)

    def phases(tangent):
        return bisect(lambda u: slope(u) - tangent, -60, left), bisect(
            lambda u: slope(u) - tangent, right, 60
        )

    def mismatch(tangent):
        lean, rich = phases(tangent)
        return log_activities(lean)[1] - log_activities(rich)[1]

    return tuple(fractions(u)[0] for u in phases(bisect(mismatch, slope(right), slope(left))))
