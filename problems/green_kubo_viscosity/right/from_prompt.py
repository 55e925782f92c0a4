import numpy as np


def green_kubo_viscosity(pressure, dt, volume, temperature, max_lag):
    p = np.asarray(pressure, float) * 1e5
    p = (p + p.transpose(0, 2, 1)) / 2
    p -= np.trace(p, axis1=1, axis2=2)[:, None, None] * np.eye(3) / 3
    correlation = [(p[k:] * p[: len(p) - k]).sum(axis=(1, 2)).mean() for k in range(max_lag + 1)]
    integral = np.trapz(correlation, dx=dt * 1e-15)
    return float(1e3 * volume * 1e-27 * integral / (10 * 1.380649e-23 * temperature))
