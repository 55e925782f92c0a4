def eutectic_point(melting_points, fusion_enthalpies):
    slopes = np.array(fusion_enthalpies) * constants.kilo / constants.R

    def solubilities(temperature):
        return 10 ** (slopes / melting_points - slopes / temperature)

    temperature = optimize.brentq(lambda t: solubilities(t).sum() - 1, constants.milli, min(melting_points))
    return temperature, list(solubilities(temperature))
