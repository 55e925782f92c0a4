import math


def minimum_capture_work(feed_fraction, recovery, purity, temperature):
    def mixing(co2, other):
        return sum(n * math.log(n / (co2 + other)) for n in (co2, other) if n > 0)

    co2 = 1 / recovery
    other = co2 * (1 - feed_fraction) / feed_fraction
    impurity = (1 - purity) / purity
    return (
        8.314e-3
        * temperature
        * (mixing(1, impurity) + mixing(co2 - 1, other - impurity) - mixing(co2, other))
    )
