import matplotlib.pyplot as plt
import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.text import Annotation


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
    axes = plot_frost_diagram(*arguments).axes[0]
    anchors = [
        (text.get_text(), text.xy if isinstance(text, Annotation) else text.get_position())
        for text in axes.texts
    ]
    return {
        "lines": lines_of(axes),
        "notes": {name.strip(): np.array(anchor, float) for name, anchor in anchors},
        "x_label": axes.get_xlabel().lower(),
        "y_label": axes.get_ylabel().lower(),
    }


def exhibit():
    plt.close("all")
    species = ["MnO$_4^-$", "HMnO$_4^-$", "MnO$_2$", "Mn$^{3+}$", "Mn$^{2+}$", "Mn"]
    plot_frost_diagram(species, [7, 6, 4, 3, 2, 0], [0.90, 2.10, 0.95, 1.51, -1.18])
