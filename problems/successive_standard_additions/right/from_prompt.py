import numpy as np


def successive_standard_additions(sample_volume, standard, spikes, signals):
    added = np.cumsum([0, *spikes]) / sample_volume
    x, y = standard * added, np.array(signals) * (1 + added)
    n = len(x)
    slope, intercept = np.polyfit(x, y, 1)
    scatter = np.sqrt(((y - intercept - slope * x) ** 2).sum() / (n - 2))
    return intercept / slope, scatter / abs(slope) * np.sqrt(1 / n + (y.mean() / slope) ** 2 / (n * x.var()))
