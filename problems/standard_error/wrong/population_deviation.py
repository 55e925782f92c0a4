def standard_error(values):
    return float(np.std(values) / math.sqrt(len(values)))
