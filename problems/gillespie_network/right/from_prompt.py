import random
from math import comb, inf

import numpy as np


def gillespie_network(reactants, products, constants, initial, times, n_runs):
    needs = [[(s, int(k)) for s, k in enumerate(row) if k] for row in reactants]
    changes = (np.asarray(products, int) - np.asarray(reactants, int)).tolist()
    result = np.zeros((n_runs, len(times), len(initial)), int)
    for run in result:
        counts, now, recorded = [int(n) for n in initial], 0.0, 0
        while recorded < len(times):
            propensities = []
            for rate, need in zip(map(float, constants), needs):
                for species, order in need:
                    rate *= comb(counts[species], order)
                propensities.append(rate)
            total = sum(propensities)
            now += random.expovariate(total) if total else inf
            while recorded < len(times) and times[recorded] < now:
                run[recorded] = counts
                recorded += 1
            if total:
                change = random.choices(changes, propensities)[0]
                counts = [n + d for n, d in zip(counts, change)]
    return result
