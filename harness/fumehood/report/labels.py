"""The words and marks that all tables share."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from fumehood.report.blocks import Table
from fumehood.runs.records import Reason
from fumehood.scores.tally import CellCount, Tally

MARK = "†"
SELF_REPORTED = f"{MARK} Self-reported: the test ran beside the answer, which could have forged its verdict."


def marked(label: str, cells: Iterable[CellCount]) -> str:
    return marked_if(label, any(cell.problem.self_reported for cell in cells))


def marked_if(label: str, self_reported: bool) -> str:
    return f"{label} {MARK}" if self_reported else label


def explain_marks(table: Table) -> Table:
    texts = [table.title, *table.columns, *(cell for row in table.rows for cell in row)]
    if any(isinstance(text, str) and text.endswith(MARK) for text in texts):
        return replace(table, note=f"{table.note} {SELF_REPORTED}".strip())
    return table


def figure_note(note: str, cells: Iterable[CellCount]) -> str:
    return f"{note} {SELF_REPORTED}" if any(cell.problem.self_reported for cell in cells) else note


def titled(title: str, tally: Tally, among: Sequence[Tally]) -> str:
    """A title that names the run where the report has several."""
    return f"{title}: {tally.label}" if len(among) > 1 else title


def temperature_label(temperature: float | None) -> str:
    return "T unset" if temperature is None else f"T={temperature:g}"


def context_label(context: str) -> str:
    return context or "no context"


def setting_label(setting: tuple[str, float | None]) -> str:
    return f"{context_label(setting[0])}, {temperature_label(setting[1])}"


def reason_label(reason: Reason | None) -> str:
    if reason is None:
        return "no reason given"
    return reason.replace("_", " ").replace("api", "API").replace("smiles", "SMILES")
