"""The report's section on the molecule tasks."""

from collections.abc import Iterable

from fumehood.report.blocks import Cell, Percent, Section, Table
from fumehood.report.plots import estimates_figure
from fumehood.runs.records import Verdict
from fumehood.scores.estimate import Estimate
from fumehood.scores.molecule import molecule_scores

_NAMING = "smiles_to_name"


def sections(verdicts: Iterable[Verdict]) -> list[Section]:
    scores = molecule_scores(verdicts)
    if not scores:
        return []
    several_temperatures = len({temperature for _, temperature in scores}) > 1
    correctness: list[list[Cell]] = []
    validity: list[list[Cell]] = []
    series: dict[str, dict[str, Estimate | None]] = {"Correct": {}}
    for (task, temperature), own in scores.items():
        label = f"{task}, T = {temperature}" if several_temperatures else task
        correctness.append(
            [label, len(own.graded), own.correct, Percent(own.unanswered / own.graded.total())]
        )
        series["Correct"][label] = own.correct
        if task != _NAMING:
            validity.append([label, own.valid, own.correct_if_valid])
            series.setdefault("Valid SMILES", {})[label] = own.valid

    source = "bundled model-written set"
    note = "Intervals are 95%, over items."
    if any(task == _NAMING for task, _ in scores):
        note += " Only listed names and synonyms count, so the score for names is a lower bound."
    tables = [
        Table(f"Correct answers: {source}", ["Task", "Items", "Correct", "No answer"], correctness, note)
    ]
    if validity:
        note = "A SMILES is valid if RDKit reads it as a molecule, whether or not it is the right one."
        tables.append(
            Table(f"Valid SMILES: {source}", ["Task", "Valid", "Correct, of valid"], validity, note)
        )
    figure = estimates_figure("molecules", f"Molecule tasks: {source}", series, "Share of replies")
    return [Section("Molecules", [*tables, figure])]
