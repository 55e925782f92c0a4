import matplotlib.pyplot as plt
import numpy as np
from matplotlib.collections import LineCollection, PathCollection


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


def markers_of(axes):
    groups = [line.get_xydata() for line in axes.lines if line.get_marker() not in ("None", "", " ", None)]
    groups += [group.get_offsets() for group in axes.collections if isinstance(group, PathCollection)]
    return [[float(x), float(y)] for group in groups for x, y in group]


def drawn(*arguments):
    plt.close("all")
    axes = plot_calibration_curve(*arguments).axes[0]
    axes.autoscale_view()
    return {
        "lines": lines_of(axes),
        "markers": markers_of(axes),
        "x_label": axes.get_xlabel().lower(),
        "y_label": axes.get_ylabel().lower(),
    }


def exhibit():
    plt.close("all")
    plot_calibration_curve(np.array([0.1, 0.2, 0.4, 0.6, 0.8]), np.array([0.14, 0.23, 0.47, 0.65, 0.89]))
