"""Translated problems, each language set against the same problems in the original."""

from fumehood.report import labels
from fumehood.report.blocks import Cell, Percent, Table
from fumehood.scores.measures import accuracy, by_problem
from fumehood.scores.paired import compare_cells
from fumehood.scores.tally import Tally, grouped


def language_table(tally: Tally, title: str = "Accuracy by language") -> Table | None:
    originals = [cell for cell in tally.cells if not cell.problem.translation_of]
    translations = (cell for cell in tally.cells if cell.problem.translation_of and cell.graded)
    rows: list[list[Cell]] = []
    for language, cells in sorted(grouped(translations, lambda cell: cell.problem.language).items()):
        paired = compare_cells(originals, cells, match=lambda cell: cell.setting)
        row: list[Cell] = [labels.marked(language, cells), len(by_problem(cells)), accuracy(cells)]
        if paired.pairs:
            rows.append([*row, len(paired.pairs), Percent(paired.means[0]), paired.difference])
        else:
            rows.append([*row, 0, None, None])
    if not rows:
        return None
    note = (
        "Original is the score of the paired problems before translation, in the same contexts and "
        "temperatures. Change is the paired difference, in points."
    )
    columns = ["Language", "Problems", "Accuracy", "Paired", "Original", "Change"]
    return labels.explain_marks(Table(title, columns, rows, note))
