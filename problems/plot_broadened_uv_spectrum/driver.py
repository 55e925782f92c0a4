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
    axes = plot_broadened_uv_spectrum(*arguments).axes[0]
    return {
        "lines": lines_of(axes),
        "x_label": axes.get_xlabel().lower(),
        "y_label": axes.get_ylabel().lower(),
    }


def exhibit():
    plt.close("all")
    plot_broadened_uv_spectrum(
        np.array([3.1, 4.2, 4.6, 5.7]), np.array([0.02, 0.45, 0.12, 0.3]), 0.4, np.linspace(180, 500, 321)
    )
