import numpy as np


def vft_viscosity_fit(temperatures, viscosities):
    kelvin, logs = np.array(temperatures, float), np.log10(viscosities)

    def fit(vogel):
        x = 1 / (kelvin - vogel)
        b = (x - x.mean()) @ (logs - logs.mean()) / ((x - x.mean()) ** 2).sum()
        a = logs.mean() - b * x.mean()
        return ((a + b * x - logs) ** 2).sum(), a, b

    low, high = 0.0, kelvin.min() - 1e-6
    for _ in range(5):
        grid = np.linspace(low, high, 200)
        best = int(np.argmin([fit(vogel)[0] for vogel in grid]))
        low, high = grid[max(best - 1, 0)], grid[min(best + 1, 199)]
    vogel = grid[best]
    _, a, b = fit(vogel)
    glass = vogel + b / (15 - a)
    return float(vogel), float(glass), float(b * glass / (glass - vogel) ** 2)
