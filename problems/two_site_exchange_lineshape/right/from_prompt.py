import numpy as np


def two_site_exchange_lineshape(frequencies, offset_a, offset_b, fraction_a, k_ab, t2):
    frequencies = np.asarray(frequencies)
    fraction_b = 1 - fraction_a
    k_ba = k_ab * fraction_a / fraction_b
    a = 1 / t2 + k_ab + 2j * np.pi * (frequencies - offset_a)
    b = 1 / t2 + k_ba + 2j * np.pi * (frequencies - offset_b)
    signal = (fraction_a * (b + k_ab) + fraction_b * (a + k_ba)) / (a * b - k_ab * k_ba)
    return 2 * signal.real
