def grubbs_outliers(values, alpha):
    remaining = list(range(len(values)))
    outliers = []
    while len(remaining) >= 3:
        kept = np.array(values)[remaining]
        count = len(kept)
        deviations = np.abs(kept - kept.mean())
        t = stats.t.isf(alpha / (2 * count), count - 2)
        critical = (count - 1) * t / math.sqrt(count * (count - 2 + t**2))
        if deviations.max() <= critical * kept.std(ddof=1):
            break
        outliers.append(remaining.pop(deviations.argmax()))
    return outliers
