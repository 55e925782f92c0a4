def calibration_confidence_interval(standards, signals, readings, confidence):
    x, y = np.array(standards), np.array(signals)
    line = stats.linregress(x, y)
    concentration = (np.mean(readings) - line.intercept) / line.slope
    spread = x.var() * len(x) * (1 + 1 / len(x)) + (concentration - x.mean()) ** 2
    error = line.stderr / abs(line.slope) * math.sqrt(spread)
    return concentration, stats.t.ppf((1 + confidence) / 2, len(x) - 2) * error
