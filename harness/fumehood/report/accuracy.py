"""Accuracy on code problems, cut in each way that White et al. cut it."""

from collections.abc import Callable, Mapping, Sequence
from typing import get_args

from fumehood.report import labels
from fumehood.report.blocks import Cell, Figure, Section, Table
from fumehood.report.comparison import context_table
from fumehood.report.languages import language_table
from fumehood.report.plots import estimates_figure
from fumehood.runs.records import Difficulty
from fumehood.scores import measures
from fumehood.scores.measures import accuracy, by_problem
from fumehood.scores.tally import CellCount, Tally, by_context, by_setting, by_temperature, by_topic

Cells = Sequence[CellCount]
Split = Callable[[Cells], Mapping[str, Cells]]

_AXIS = "Accuracy per sample"
_INTERVALS = "Lines are 95% intervals."


def topic_section(tallies: Sequence[Tally]) -> Section:
    blocks: list[Table | Figure] = [
        _table("Accuracy per sample by topic", "Topic", tallies, _topics_and_all, total=True)
    ]
    if any(cell.problem.difficulty for tally in tallies for cell in tally.headline):
        blocks.append(_table("Accuracy per sample by difficulty", "Difficulty", tallies, _difficulties))
    models = {tally.label: tally.headline for tally in tallies}
    blocks.append(_figure("topics", "Accuracy by topic", models, by_topic))
    for tally in tallies:
        if table := language_table(tally, labels.titled("Accuracy by language", tally, tallies)):
            blocks.append(table)
    return Section("Code by topic", blocks)


def setting_section(tallies: Sequence[Tally]) -> Section:
    blocks: list[Table | Figure] = [
        _table("Accuracy per sample by context", "Context", tallies, _contexts),
        _table("Accuracy per sample by temperature", "Temperature", tallies, _temperatures),
    ]
    for tally in tallies:
        cells = tally.headline
        if len(_temperatures(cells)) > 1:
            title = labels.titled("Accuracy by context and temperature", tally, tallies)
            blocks.append(_figure("contexts-by-temperature", title, _temperatures(cells), _contexts))
        if len(_contexts(cells)) > 1:
            title = labels.titled("Accuracy by topic and context", tally, tallies)
            blocks.append(_figure("topics-by-context", title, _contexts(cells), by_topic))
    for tally in tallies:
        if table := context_table(tally, labels.titled("Does the context matter?", tally, tallies)):
            blocks.append(table)
        blocks.append(_measures_table(tally, labels.titled("Every measure", tally, tallies)))
    return Section("Contexts and temperatures", blocks)


def _table(title: str, heading: str, tallies: Sequence[Tally], split: Split, *, total: bool = False) -> Table:
    groups = [split(tally.headline) for tally in tallies]
    names = list(split([cell for tally in tallies for cell in tally.headline]))
    rows: list[list[Cell]] = []
    for name in names:
        each = [group.get(name, []) for group in groups]
        row: list[Cell] = [labels.marked(name, (cell for cells in each for cell in cells))]
        counts = [len(by_problem(cells)) for cells in each]
        row.append(counts[0] if len(set(counts)) == 1 else " / ".join(map(str, counts)))
        rows.append([*row, *map(accuracy, each)])
    columns = [tally.label for tally in tallies] if len(tallies) > 1 else ["Accuracy (95% interval)"]
    return labels.explain_marks(Table(title, [heading, "Problems", *columns], rows, total=total))


def _figure(name: str, title: str, series: Mapping[str, Cells], split: Split) -> Figure:
    everything = [cell for cells in series.values() for cell in cells]
    rows = {row: labels.marked(row, cells) for row, cells in split(everything).items() if by_problem(cells)}
    groups = {label: split(cells) for label, cells in series.items()}
    estimates = {
        label: {shown: accuracy(group.get(row, [])) for row, shown in rows.items()}
        for label, group in groups.items()
    }
    return estimates_figure(name, title, estimates, _AXIS, labels.figure_note(_INTERVALS, everything))


def _measures_table(tally: Tally, title: str) -> Table:
    usual = measures.usual_k(tally.headline)
    fewest = min(cell.graded for cell in tally.headline if cell.graded)
    ks = sorted({k for k in (1, 5, 10, 100) if k < usual} | {usual, fewest})
    groups = {labels.setting_label(setting): cells for setting, cells in by_setting(tally.headline).items()}
    if total := len(groups) > 1:
        groups["All"] = tally.headline
    rows: list[list[Cell]] = [
        [
            labels.marked(name, cells),
            measures.passed_and_graded(cells)[1],
            accuracy(cells),
            *(measures.mean_pass_at_k(cells, k) for k in ks),
            measures.solved_over_topics(cells),
        ]
        for name, cells in groups.items()
    ]
    columns = ["Setting", "Samples", "Accuracy", *(f"pass@{k}" for k in ks), "Solved, topic mean"]
    note = (
        "Accuracy is the share of samples that passed. pass@k is the chance that k samples of one setting "
        "hold a pass, and is undefined where a problem has fewer. The last column counts a problem as solved "
        "if any sample of a setting passed, then averages over topics."
    )
    return labels.explain_marks(Table(title, columns, rows, note, total=total))


def _topics_and_all(cells: Cells) -> Mapping[str, Cells]:
    return {**by_topic(cells), "All topics": cells}


def _contexts(cells: Cells) -> Mapping[str, Cells]:
    return {labels.context_label(context): own for context, own in by_context(cells).items()}


def _temperatures(cells: Cells) -> Mapping[str, Cells]:
    return {labels.temperature_label(temperature): own for temperature, own in by_temperature(cells).items()}


def _difficulties(cells: Cells) -> Mapping[str, Cells]:
    groups = {
        level: [cell for cell in cells if cell.problem.difficulty == level] for level in get_args(Difficulty)
    }
    return {level: own for level, own in groups.items() if own}
