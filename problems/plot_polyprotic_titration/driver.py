import matplotlib.pyplot as plt
import numpy as np
from matplotlib.collections import LineCollection


def in_data_units(axes, artist, points):
    return (artist.get_transform() - axes.transData).transform(np.array(points, float))


def lines_of(axes):
    lines = [
        in_data_units(axes, line, line.get_xydata()) for line in axes.lines if line.get_linestyle() != "None"
    ]
    for collection in axes.collections:
        if isinstance(collection, LineCollection):
            lines += [in_data_units(axes, collection, segment) for segment in collection.get_segments()]
    return lines


def drawn(*arguments):
    plt.close("all")
    axes = plot_polyprotic_titration(*arguments).axes[0]
    axes.autoscale_view()
    return {
        "lines": lines_of(axes),
        "x_label": axes.get_xlabel().lower(),
        "y_label": axes.get_ylabel().lower(),
    }


def exhibit():
    plt.close("all")
    plot_polyprotic_titration([2.15, 7.20, 12.35], 0.1, 25.0, 0.2, np.linspace(0, 45, 181))
