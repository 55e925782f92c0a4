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
    axes = plot_infrared_spectrum(*arguments).axes[0]
    return {
        "inverted": [bool(axes.xaxis_inverted()), bool(axes.yaxis_inverted())],
        "lines": lines_of(axes),
        "x_label": axes.get_xlabel().lower(),
        "y_label": axes.get_ylabel().lower(),
    }


def exhibit():
    plt.close("all")
    wavenumbers = np.linspace(500, 4000, 1751)
    bands = [
        (3350, 0.6, 120),
        (2970, 0.7, 25),
        (2880, 0.4, 25),
        (1380, 0.25, 30),
        (1050, 1.1, 15),
        (880, 0.4, 10),
    ]
    absorbances = sum(height / (1 + ((wavenumbers - centre) / width) ** 2) for centre, height, width in bands)
    plot_infrared_spectrum(wavenumbers, absorbances)
