import numpy as np


def isosteric_heat(temperatures, isotherms, loading):
    logs = []
    for isotherm in isotherms:
        pressures, loadings = zip(*isotherm)
        if not loadings[0] <= loading <= loadings[-1]:
            raise ValueError("the loading is outside an isotherm")
        logs.append(np.interp(loading, loadings, np.log(pressures)))
    return float(-8.314e-3 * np.polyfit(1 / np.array(temperatures, float), logs, 1)[0])
