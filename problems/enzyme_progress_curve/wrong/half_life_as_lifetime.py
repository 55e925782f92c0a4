def enzyme_progress_curve(times, substrate, vmax, km, kp, half_life):
    def rate(product, time):
        remaining = substrate - product
        return vmax * math.exp(-time / half_life) * remaining / (km * (1 + product / kp) + remaining)

    return integrate.odeint(rate, 0.0, [0.0, *times]).ravel()[1:]
