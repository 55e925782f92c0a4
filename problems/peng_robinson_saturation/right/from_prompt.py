import math

import numpy as np


def peng_robinson_saturation(temperature, critical_temperature, critical_pressure, acentric_factor):
    if temperature >= critical_temperature:
        raise ValueError("no saturation at or above the critical temperature")
    gas_constant = 8.314
    reduced = temperature / critical_temperature
    kappa = 0.37464 + 1.54226 * acentric_factor - 0.26992 * acentric_factor**2
    b = 0.07780 * gas_constant * critical_temperature / critical_pressure
    # Volumes are in units of b, and pressures in units of RT/b.
    q = 0.45724 / 0.07780 * (1 + kappa * (1 - math.sqrt(reduced))) ** 2 / reduced
    root2 = math.sqrt(2)

    def helmholtz(v):
        return -math.log(v - 1) - q / (2 * root2) * math.log((v + 1 + root2) / (v + 1 - root2))

    low, high = math.log(1e-14), math.log(0.0778 / reduced)
    for _ in range(60):
        middle = (low + high) / 2
        p = math.exp(middle)
        roots = np.roots([p, p - 1, q - 3 * p - 2, p + 1 - q])
        volumes = sorted(float(v.real) for v in roots if v.imag == 0 and v.real > 1)
        liquid, vapor = volumes[0], volumes[-1]
        if len(volumes) == 1:
            too_low = vapor > 3.9514
        else:
            too_low = helmholtz(liquid) + p * liquid > helmholtz(vapor) + p * vapor
        if too_low:
            low = middle
        else:
            high = middle
    return p * gas_constant * temperature / b, liquid * b, vapor * b
