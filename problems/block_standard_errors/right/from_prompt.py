def block_standard_errors(series, min_blocks):
    errors = []
    length = 1
    while len(series) // length >= min_blocks:
        count = len(series) // length
        means = series[: count * length].reshape(count, length).mean(axis=1)
        errors.append(float(means.std(ddof=1) / count**0.5))
        length *= 2
    return errors
