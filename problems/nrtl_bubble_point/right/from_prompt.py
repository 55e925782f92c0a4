import numpy as np


def nrtl_bubble_point(liquid, pressure, antoine, interactions, nonrandomness):
    x = np.array(liquid, float)
    a, b, c = np.array(antoine, float).T
    low, high = 250.0, 500.0
    for _ in range(50):
        temperature = (low + high) / 2
        tau = np.array(interactions) / temperature
        g = np.exp(-np.array(nonrandomness) * tau)
        sums = x @ g
        mean_tau = x @ (tau * g) / sums
        gamma = np.exp(mean_tau + (g * (tau - mean_tau)) @ (x / sums))
        partial = x * gamma * 100 * 10 ** (a - b / (temperature + c))
        if partial.sum() < pressure:
            low = temperature
        else:
            high = temperature
    return temperature, (partial / partial.sum()).tolist()
