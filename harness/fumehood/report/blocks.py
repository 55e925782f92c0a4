"""What a report is made of. The terminal, the web page and Markdown all render these.

All text is plain: each renderer escapes it.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from fumehood.scores.estimate import Estimate

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Canvas

# An Estimate is shown in percent with its interval, a float to three decimals, and None as a dash.
Cell = str | int | float | Estimate | None

UNDEFINED = "–"
_NUMBER = re.compile(r"[-–+\d.,%/ ]*")


class Percent(float):
    """A share that is shown in percent, with no interval."""


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    note: str = ""
    total: bool = False  # the last row sums up the others
    detail: bool = False  # left out of the terminal's closing summary

    @property
    def numeric_columns(self) -> set[int]:
        return {
            at
            for at in range(1, len(self.columns))
            if all(not isinstance(row[at], str) or _NUMBER.fullmatch(str(row[at])) for row in self.rows)
        }


@dataclass(frozen=True)
class Figure:
    """A plot that is drawn only when it is needed, so that the terminal never loads matplotlib."""

    name: str  # the stem of its exported file
    title: str
    draw: Callable[["Canvas"], None]  # is given an empty figure in the report's style
    note: str = ""
    size: tuple[float, float] = (6.4, 3.6)  # inches


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Table | Figure | str]  # a string is a paragraph


def cell_text(cell: Cell) -> str:
    match cell:
        case None:
            return UNDEFINED
        case int():
            return f"{cell:,}"
        case Percent():
            return f"{cell:.1%}"
        case float():
            return UNDEFINED if cell != cell else f"{cell:.3f}"
        case _:
            return str(cell)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
