import matplotlib.pyplot as plt
import numpy as np
from matplotlib.colors import to_hex
from matplotlib.legend import Legend
from matplotlib.lines import Line2D


def style(line):
    return to_hex(line.get_color()), line.get_linestyle()


def lines_by_legend_entry(figure):
    """Pair each entry with the lines that look like it, as a reader would."""
    return {
        text.get_text(): [
            np.array(line.get_xydata()) for line in figure.axes[0].lines if style(line) == style(handle)
        ]
        for legend in figure.findobj(Legend)
        for handle, text in zip(legend.legendHandles, legend.get_texts())
        if isinstance(handle, Line2D)
    }


def drawn(*arguments):
    plt.close("all")
    figure = plot_boiling_point_diagram(*arguments)
    axes = figure.axes[0]
    return {
        "lines": {name.lower(): lines for name, lines in lines_by_legend_entry(figure).items()},
        "x_label": axes.get_xlabel().lower(),
        "y_label": axes.get_ylabel().lower(),
    }


def exhibit():
    plt.close("all")
    plot_boiling_point_diagram((4.018, 1203.8, -53.2), (4.078, 1343.9, -53.8), 1.013)
