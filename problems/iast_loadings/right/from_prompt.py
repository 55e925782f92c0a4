import math


def iast_loadings(isotherms, partial_pressures):
    def bisect(rising, low, high):
        for _ in range(70):
            middle = (low + high) / 2
            if rising(middle) < 0:
                low = middle
            else:
                high = middle
        return middle

    def spreading(sites, pressure):
        return sum(q * math.log1p(b * pressure) for q, b in sites)

    def pure_pressure(sites, target):
        return math.exp(bisect(lambda u: spreading(sites, math.exp(u)) - target, -100, 600))

    def fractions(target):
        return [p / pure_pressure(sites, target) for sites, p in zip(isotherms, partial_pressures)]

    highest = max(spreading(sites, sum(partial_pressures)) for sites in isotherms)
    target = bisect(lambda value: 1 - sum(fractions(value)), 0, highest)
    adsorbed = fractions(target)
    inverse_total = 0
    for sites, x in zip(isotherms, adsorbed):
        pressure = pure_pressure(sites, target)
        inverse_total += x / sum(q * b * pressure / (1 + b * pressure) for q, b in sites)
    return [x / inverse_total for x in adsorbed]
