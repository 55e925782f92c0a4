from statistics import mean


def interlaboratory_precision(results):
    labs = len(results)
    total = sum(map(len, results))
    grand = sum(map(sum, results)) / total
    within = sum((value - mean(lab)) ** 2 for lab in results for value in lab) / (total - labs)
    among = sum(len(lab) * (mean(lab) - grand) ** 2 for lab in results) / (labs - 1)
    effective = (total - sum(len(lab) ** 2 for lab in results) / total) / (labs - 1)
    return within**0.5, (within + max(0, (among - within) / effective)) ** 0.5
