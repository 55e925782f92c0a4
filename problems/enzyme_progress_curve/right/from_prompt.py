import numpy as np


def enzyme_progress_curve(times, substrate, vmax, km, kp, half_life):
    decay = np.log(2) / half_life
    capacity = -vmax * np.expm1(-decay * np.asarray(times, dtype=float)) / decay
    # Bisect the integrated rate law in depth = ln(S0 / S).
    low, high = np.zeros_like(capacity), capacity / km
    for _ in range(100):
        depth = (low + high) / 2
        product = -substrate * np.expm1(-depth)
        short = (1 - km / kp) * product + km * (1 + substrate / kp) * depth < capacity
        low, high = np.where(short, depth, low), np.where(short, high, depth)
    return product
