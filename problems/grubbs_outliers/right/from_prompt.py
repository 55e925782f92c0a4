from statistics import mean, stdev

from scipy.special import stdtrit


def grubbs_outliers(values, alpha):
    left = dict(enumerate(values))
    outliers = []
    while len(left) >= 3 and len(set(left.values())) > 1:
        n = len(left)
        centre = mean(left.values())
        distance, index = max((abs(value - centre), i) for i, value in left.items())
        t = stdtrit(n - 2, 1 - alpha / (2 * n))
        if distance / stdev(left.values()) <= (n - 1) * t / (n * (n - 2 + t * t)) ** 0.5:
            break
        outliers.append(index)
        del left[index]
    return outliers
