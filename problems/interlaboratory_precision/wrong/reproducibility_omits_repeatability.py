def interlaboratory_precision(results):
    counts = np.array([len(laboratory) for laboratory in results])
    means = np.array([np.mean(laboratory) for laboratory in results])
    total, laboratories = counts.sum(), len(results)
    within = counts @ [np.var(laboratory) for laboratory in results] / (total - laboratories)
    between = counts @ (means - counts @ means / total) ** 2 / (laboratories - 1)
    effective_count = (total - counts @ counts / total) / (laboratories - 1)
    laboratory_variance = max((between - within) / effective_count, 0)
    return math.sqrt(within), math.sqrt(laboratory_variance)
