import math
import random


def grand_canonical_pore(length, diameter, mass, mu, temperature, n_steps, n_runs):
    thermal = 1.380649e-23 * temperature
    wavelength = 1e9 * 6.62607015e-34 / math.sqrt(2 * math.pi * mass * 1.6605390666e-27 * thermal)
    ideal = length / wavelength * math.exp(mu / (0.008314462618 * temperature))
    runs = []
    for _ in range(n_runs):
        centres = []
        for _ in range(n_steps):
            n = len(centres)
            if random.random() < 0.5:
                x = random.random() * length
                if random.random() * (n + 1) < ideal and all(
                    diameter <= abs(x - c) <= length - diameter for c in centres
                ):
                    centres.append(x)
            elif random.random() * ideal < n:
                centres.pop(random.randrange(n))
        runs.append(centres)
    return runs
