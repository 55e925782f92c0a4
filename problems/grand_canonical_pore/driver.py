import math

import numpy as np


def exhibit():
    import matplotlib.pyplot as plt

    length, diameter, thermal = 3.0, 0.37, 0.0083145 * 300
    runs = grand_canonical_pore(length, diameter, 16.0, -5.5, 300.0, 200, 400)
    activity = math.exp(-5.5 / thermal) * math.sqrt(2 * math.pi * 16 * thermal) / 0.39903
    counts = range(9)
    exact = np.array([activity**n * (length - n * diameter) ** (n - 1) / math.factorial(n) for n in counts])
    _, axes = plt.subplots()
    axes.hist([len(run) for run in runs], bins=np.arange(10) - 0.5, density=True, alpha=0.6, label="sampled")
    axes.plot(counts, exact / exact.sum(), "o", label="exact (Tonks gas)")
    axes.set(xlabel="molecules in the pore", ylabel="probability", title="Methane in a 3 nm pore at 300 K")
    axes.legend()
