import matplotlib.pyplot as plt
import numpy as np


def plot_boiling_point_diagram(antoine_1, antoine_2, pressure):
    boiling = [b / (a - np.log10(pressure)) - c for a, b, c in (antoine_1, antoine_2)]
    t = np.linspace(*boiling, 500)
    p1, p2 = (10 ** (a - b / (t + c)) for a, b, c in (antoine_1, antoine_2))
    x = (pressure - p2) / (p1 - p2)
    fig, ax = plt.subplots()
    ax.plot(x, t, label="Bubble point")
    ax.plot(x * p1 / pressure, t, label="Dew point")
    ax.set(xlabel="Mole fraction of component 1", ylabel="Temperature / K", xlim=(0, 1))
    ax.legend()
    return fig
