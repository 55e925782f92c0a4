import matplotlib.pyplot as plt
import numpy as np
from matplotlib.collections import LineCollection, PathCollection
from matplotlib.text import Text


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
    figure = plot_arrhenius(*arguments)
    axes = figure.axes[0]
    axes.autoscale_view()
    return {
        "lines": lines_of(axes),
        "markers": markers_of(axes),
        "texts": [text.get_text() for text in figure.findobj(Text)],
        "x_label": axes.get_xlabel().lower(),
        "y_label": axes.get_ylabel().lower(),
    }


def exhibit():
    plt.close("all")
    plot_arrhenius(
        np.array([25.0, 35.0, 45.0, 55.0, 65.0]), np.array([3.4e-5, 1.4e-4, 4.7e-4, 1.6e-3, 4.8e-3])
    )
