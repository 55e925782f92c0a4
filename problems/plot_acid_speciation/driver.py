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
    figure = plot_acid_speciation(*arguments)
    axes = figure.axes[0]
    return {
        "lines": lines_by_legend_entry(figure),
        "x_label": axes.get_xlabel().lower(),
        "y_label": axes.get_ylabel().lower(),
    }


def exhibit():
    plt.close("all")
    names = ["H$_3$Cit", "H$_2$Cit$^-$", "HCit$^{2-}$", "Cit$^{3-}$"]
    plot_acid_speciation([3.13, 4.76, 6.40], names, np.linspace(0, 10, 201))
