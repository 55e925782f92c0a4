import numpy as np
from scipy.special import stdtrit


def calibration_confidence_interval(standards, signals, readings, confidence):
    x, y = np.array(standards, dtype=float), np.array(signals, dtype=float)
    n = len(x)
    slope, intercept = np.polyfit(x, y, 1)
    scatter = np.sqrt(((y - intercept - slope * x) ** 2).sum() / (n - 2))
    found = (np.mean(readings) - intercept) / slope
    error = (
        scatter / abs(slope) * np.sqrt(1 / len(readings) + 1 / n + (found - x.mean()) ** 2 / (n * x.var()))
    )
    return found, stdtrit(n - 2, (1 + confidence) / 2) * error
