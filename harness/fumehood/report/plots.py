"""The style of every figure, and the plot of estimates that most of them are."""

import io
import textwrap
import warnings
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from fumehood.report.blocks import Figure
from fumehood.scores.estimate import Estimate
from fumehood.terminal import printable

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Canvas

WIDTH = 5.2  # inches
# Told apart with any common colour blindness; markers tell them apart in grey.
COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#333333"]
_MARKERS = "osD^vPX<>"
_INK, _RULE = "#1c2830", "#d5dde1"

Series = Mapping[str, Mapping[str, Estimate | None]]  # by series, then by row


def render(figure: Figure, file_format: str) -> bytes:
    import matplotlib.style
    from matplotlib.figure import Figure as Canvas

    style: dict[str, Any] = {
        "font.size": 9.5,
        "text.color": _INK,
        "text.parse_math": False,  # a dollar sign in a name is a dollar sign
        "axes.prop_cycle": f"cycler(color={COLOURS})",
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.edgecolor": "#8a99a3",
        "axes.axisbelow": True,
        "grid.color": _RULE,
        "legend.frameon": False,
        "svg.fonttype": "none",  # text stays text, for editors and for scripts that the font lacks
        "svg.hashsalt": "fumehood",
        "pdf.fonttype": 42,  # journals refuse the default, Type 3
    }
    file = io.BytesIO()
    with matplotlib.style.context(["default", style]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        canvas = Canvas(figsize=figure.size, layout="constrained")
        figure.draw(canvas)
        undated = {"Date": None} if file_format == "svg" else {"CreationDate": None}
        canvas.savefig(file, format=file_format, metadata=undated)
    return file.getvalue()


def estimates_figure(name: str, title: str, series: Series, axis: str, note: str = "") -> Figure:
    """A band for each row, and in it a dot with its interval for each series."""
    rows = list(dict.fromkeys(row for estimates in series.values() for row in estimates))
    legend_columns = max(1, min(len(series), 60 // (max(map(len, series)) + 5)))
    legend_height = 0.25 * -(-len(series) // legend_columns) if len(series) > 1 else 0
    band = max(0.34, 0.1 + 0.1 * len(series))

    def draw(canvas: "Canvas") -> None:
        axes = canvas.subplots()
        handles = []
        for number, estimates in enumerate(series.values()):
            offset = (number - (len(series) - 1) / 2) * 0.8 / len(series)
            points = [(at + offset, point) for at, row in enumerate(rows) if (point := estimates.get(row))]
            heights = [height for height, _ in points]
            colour = COLOURS[number % len(COLOURS)]
            lows, highs = [100 * point.low for _, point in points], [100 * point.high for _, point in points]
            axes.hlines(heights, lows, highs, color=colour, linewidth=1.3, alpha=0.6)
            values = [100 * point.value for _, point in points]
            marker = _MARKERS[number % len(_MARKERS)]
            handles += axes.plot(values, heights, marker, color=colour, markersize=4.8, clip_on=False)
        for at in range(0, len(rows), 2):
            axes.axhspan(at - 0.5, at + 0.5, color="#f2f5f6", linewidth=0, zorder=0)
        axes.set_yticks(range(len(rows)), [plot_label(row, 22) for row in rows])
        axes.set(xlim=(0, 100), ylim=(len(rows) - 0.5, -0.5), xlabel=f"{axis} (%)")
        axes.tick_params(axis="y", length=0)
        axes.spines["left"].set_visible(False)
        axes.grid(axis="x")
        if len(series) > 1:
            names = [plot_label(label, 56) for label in series]
            canvas.legend(
                handles,
                names,
                loc="outside upper right",
                ncols=legend_columns,
                handletextpad=0,
                columnspacing=1,
            )

    return Figure(name, title, draw, note, (WIDTH, 0.7 + legend_height + band * len(rows)))


def plot_label(text: str, width: int) -> str:
    """At most two lines, with the middle left out, as names tend to differ at their ends."""
    text = printable(text)
    if len(text) > 2 * width:
        text = f"{text[: width - 1]}…{text[-width:]}"
    return textwrap.fill(text, width)
