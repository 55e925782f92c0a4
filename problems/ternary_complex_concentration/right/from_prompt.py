from math import sqrt


def ternary_complex_concentration(target, ligase, degrader, kd_target, kd_ligase, alpha):
    def ternary(free):
        # At a given free degrader, all target and all ligase pair up as in a 1:1 equilibrium.
        kd = (kd_target + free) * (kd_ligase + free) / (alpha * free)
        root = sqrt((target - ligase) ** 2 + kd * (kd + 2 * (target + ligase)))
        return 2 * target * ligase / (target + ligase + kd + root)

    if min(target, ligase, degrader) == 0:
        return 0.0
    low, high = 0.0, degrader
    for _ in range(150):
        free = (low + high) / 2
        both = ternary(free)
        binary = (target - both) * free / (kd_target + free) + (ligase - both) * free / (kd_ligase + free)
        if free + binary + both < degrader:
            low = free
        else:
            high = free
    return both
