import math


def vapor_pressure(enthalpy, reference_temperature, reference_pressure, temperature):
    return reference_pressure * math.exp(enthalpy / 8.314 * (1 / reference_temperature - 1 / temperature))
