import math


def crossflow_membrane_stage(
    feed_flow, co2_fraction, feed_pressure, permeate_pressure, co2_permeance, n2_permeance, recovery
):
    alpha, ratio = co2_permeance / n2_permeance, permeate_pressure / feed_pressure
    co2, n2 = feed_flow * co2_fraction, feed_flow * (1 - co2_fraction)

    # The slope of ln(N2 left) against ln(CO2 left).
    def slope(log_co2, log_n2):
        odds = co2 / n2 * math.exp(log_co2 - log_n2)
        x = odds / (1 + odds)
        b = 1 + (alpha - 1) * (x + ratio)
        y = 2 * alpha * x / (b + math.sqrt(b * b - 4 * (alpha - 1) * ratio * alpha * x))
        return odds * (1 - y) / y

    step, log_n2 = math.log(1 - recovery) / 2000, 0.0
    for i in range(2000):
        halfway = log_n2 + step / 2 * slope(i * step, log_n2)
        log_n2 += step * slope((i + 0.5) * step, halfway)
    co2_passed, n2_passed = co2 * recovery, -n2 * math.expm1(log_n2)
    # The two driving forces add up to the total pressure difference everywhere.
    area = (co2_passed / co2_permeance + n2_passed / n2_permeance) / (feed_pressure - permeate_pressure)
    return co2_passed / (co2_passed + n2_passed), area
