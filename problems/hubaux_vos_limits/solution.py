def hubaux_vos_limits(standards, signals, alpha, beta, replicates):
    line = stats.linregress(standards, signals)
    count = len(standards)

    def prediction_error(concentration):
        spread = standards.var() * (count / replicates + 1) + (concentration - standards.mean()) ** 2
        return line.stderr / line.slope * np.sqrt(spread)

    t_alpha, t_beta = stats.t.isf([alpha, beta], count - 2)
    decision = t_alpha * prediction_error(0)
    detection = optimize.fixed_point(lambda limit: decision + t_beta * prediction_error(limit), decision)
    return decision, float(detection)
