def isothermal_flash(feed, k_values):
    z, k = np.array(feed), np.array(k_values)
    if z @ k <= 1:
        return 0.0, feed, None
    if np.sum(z / k) <= 1:
        return 1.0, None, feed

    def liquid(fraction):
        return z / (1 + fraction * (k - 1))

    fraction = optimize.brentq(lambda fraction: liquid(fraction) @ (k - 1), 0, 1)
    return fraction, list(liquid(fraction)), list(k * liquid(fraction))
