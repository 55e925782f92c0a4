from statistics import stdev


def standard_error(values):
    return stdev(values) / len(values) ** 0.5
