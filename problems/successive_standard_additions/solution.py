def successive_standard_additions(sample_volume, standard, spikes, signals):
    volumes = np.cumsum([0, *spikes])
    added = standard * volumes / sample_volume
    corrected = np.array(signals) * (sample_volume + volumes)
    line = stats.linregress(added, corrected)
    concentration = line.intercept / line.slope
    return concentration, line.stderr / line.slope * math.hypot(added.std(), added.mean() + concentration)
