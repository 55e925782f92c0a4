import math


def eutectic_point(melting_points, fusion_enthalpies):
    low, high = 0.0, min(melting_points)
    for _ in range(60):
        temperature = (low + high) / 2
        fractions = [
            math.exp(1000 * heat / 8.314 * (1 / melting - 1 / temperature))
            for melting, heat in zip(melting_points, fusion_enthalpies)
        ]
        if sum(fractions) < 1:
            low = temperature
        else:
            high = temperature
    return temperature, fractions
