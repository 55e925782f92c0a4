def nrtl_bubble_point(liquid, pressure, antoine, interactions, nonrandomness):
    x = np.array(liquid)
    a, b, c = np.transpose(antoine)

    def vapor(temperature):
        tau = np.array(interactions) / temperature
        g = np.exp(-tau * nonrandomness)
        local = x @ g
        mean_tau = x @ (tau * g) / local
        log_gamma = mean_tau + (g * (tau - mean_tau)) @ (x / local)
        saturation = 10 ** (a - b / (temperature + c)) * constants.bar
        return x * np.exp(log_gamma) * saturation / (pressure * constants.kilo)

    temperature = optimize.newton(lambda t: np.log(vapor(t).sum()), constants.zero_Celsius)
    return temperature, list(vapor(temperature))
