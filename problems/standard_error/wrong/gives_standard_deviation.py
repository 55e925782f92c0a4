def standard_error(values):
    return float(np.std(values, ddof=1))
