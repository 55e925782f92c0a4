import matplotlib.pyplot as plt
import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.patches import Rectangle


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
    axes = plot_halogen_isotope_cluster(*arguments).axes[0]
    axes.autoscale_view()
    sticks = [
        (x, min(y, next_y), max(y, next_y))
        for line in lines_of(axes)
        for (x, y), (next_x, next_y) in zip(line, line[1:])
        if abs(x - next_x) < 1e-6
    ]
    for bar in axes.patches:
        if isinstance(bar, Rectangle):
            sticks.append((bar.get_x() + bar.get_width() / 2, bar.get_y(), bar.get_y() + bar.get_height()))
    return {
        "sticks": [(float(x), float(bottom), float(top)) for x, bottom, top in sticks if top > bottom],
        "x_label": axes.get_xlabel().lower(),
        "y_label": axes.get_ylabel().lower(),
    }


def exhibit():
    plt.close("all")
    plot_halogen_isotope_cluster(240, 2, 2)
