import math

import numpy as np

MODELS = {
    "sum": lambda x: x[0] + x[1],
    "difference": lambda x: x[0] - x[1],
    "net mass per volume": lambda x: (x[0] - x[1]) / x[2],
    "pH with offset": lambda x: -math.log10(x[0]) + x[1],
    "decay": lambda x: x[0] * math.exp(-x[1] * x[2]),
}


def budget(model, values, uncertainties, correlation, dofs, coverage):
    arrays = [np.array(numbers, dtype=float) for numbers in (values, uncertainties, correlation, dofs)]
    return expanded_uncertainty(MODELS[model], *arrays, coverage)
