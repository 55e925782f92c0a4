def eutectic_point(melting_points, fusion_enthalpies):
    slopes = np.array(fusion_enthalpies) / constants.R

    def solubilities(temperature):
        return np.exp(slopes / melting_points - slopes / temperature)

    temperature = optimize.brentq(lambda t: solubilities(t).sum() - 1, constants.milli, min(melting_points))
    return temperature, list(solubilities(temperature))
