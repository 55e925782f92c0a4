import random


def gillespie_network(reactants, products, constants, initial, times, n_runs):
    needs, changes = reactants.tolist(), (products - reactants).tolist()

    def run():
        counts, clock, record = initial.tolist(), 0, []
        while True:
            rates = [c * math.prod(map(math.perm, counts, need)) for c, need in zip(constants, needs)]
            clock += random.expovariate(sum(rates)) if any(rates) else math.inf
            record += [counts] * (times.searchsorted(clock) - len(record))
            if len(record) == len(times):
                return record
            (change,) = random.choices(changes, rates)
            counts = [count + step for count, step in zip(counts, change)]

    return np.array([run() for _ in range(n_runs)])
