def block_standard_errors(series, min_blocks):
    errors = []
    length = 1
    while len(series) // length >= min_blocks:
        count = len(series) // length
        means = series[: count * length].reshape(count, length).mean(axis=1)
        errors.append(means.std(ddof=1) / math.sqrt(len(series)))
        length *= 2
    return errors
