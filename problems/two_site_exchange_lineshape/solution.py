def two_site_exchange_lineshape(frequencies, offset_a, offset_b, fraction_a, k_ab, t2):
    fraction_b = 1 - fraction_a
    k_ba = k_ab * fraction_a / fraction_b
    a, b = 2j * np.pi * np.subtract.outer([offset_a, offset_b], frequencies) + 1 / t2
    signal = (fraction_a * b + fraction_b * a + k_ab + k_ba) / (a * b + a * k_ba + b * k_ab)
    return 2 * signal.real
