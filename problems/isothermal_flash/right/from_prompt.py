def isothermal_flash(feed, k_values):
    pairs = list(zip(feed, k_values))
    if sum(z * k for z, k in pairs) <= 1:
        return 0.0, feed, None
    if sum(z / k for z, k in pairs) <= 1:
        return 1.0, None, feed
    low, high = 0.0, 1.0
    for _ in range(100):
        fraction = (low + high) / 2
        if sum(z * (k - 1) / (1 + fraction * (k - 1)) for z, k in pairs) > 0:
            low = fraction
        else:
            high = fraction
    liquid = [z / (1 + fraction * (k - 1)) for z, k in pairs]
    return fraction, liquid, [k * x for k, x in zip(k_values, liquid)]
