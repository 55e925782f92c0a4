def isosteric_heat(temperatures, isotherms, loading):
    log_pressures = []
    for isotherm in isotherms:
        pressures, loadings = np.transpose(isotherm)
        if not loadings.min() <= loading <= loadings.max():
            raise ValueError("the loading is outside a measured isotherm")
        log_pressures.append(np.interp(loading, loadings, np.log(pressures)))
    slope = stats.linregress(1 / np.array(temperatures), log_pressures).slope
    return -constants.R * slope / constants.kilo
