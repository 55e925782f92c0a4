"""Is a difference real? Between two runs, and between the contexts of one."""

from collections.abc import Iterator, Sequence

from fumehood.errors import InputError, unknown_name
from fumehood.report import labels, overview
from fumehood.report.blocks import Cell, Percent, Section, Table, counted
from fumehood.scores.estimate import Estimate
from fumehood.scores.measures import by_problem
from fumehood.scores.paired import Comparison, compare_cells, compare_counts
from fumehood.scores.tally import CellCount, Tally, by_context, by_temperature, by_topic, grouped

_COLUMNS = ["Problems", "A", "B", "B − A (95% interval)"]
_PAIRED = "Each problem's share of passes, averaged over the shared problems. Differences are in points."
# The paper's headers go before `insert`, or before `custom` where a model cannot infill.
_BASELINES = ("insert", "custom", "none")


def compare_runs(first: Tally, second: Tally) -> list[Section]:
    """Nothing, where the runs share no graded problem."""
    blocks = [*_code_blocks(first, second), *_question_blocks(first, second)]
    if not blocks:
        return []
    warnings = [f"Warning: {warning}" for warning in _warnings(first, second)]
    return [Section(f"{first.label} (A) against {second.label} (B)", [*warnings, *blocks])]


def compare_contexts(tally: Tally, chosen: Sequence[str] = ()) -> list[Section]:
    """Each context against the first one chosen, or against the paper's baseline."""
    contexts = by_context([cell for cell in tally.headline if cell.graded])
    if len(contexts) < 2:
        raise InputError(f"{tally.run.path} has graded code in fewer than two contexts. Give a second run.")
    for name in chosen:
        if name not in contexts:
            raise unknown_name("context", name, contexts, str(tally.run.path))
    baseline = chosen[0] if chosen else _baseline(contexts)
    sections = [Section(tally.label, [warning])] if (warning := overview.unfinished(tally)) else []
    for name in chosen[1:] or contexts:
        if name != baseline:
            rows = _by_temperature(contexts[baseline], contexts[name])
            blocks = _blocks("Temperature", rows, contexts[baseline] + contexts[name])
            sections.append(
                Section(f"{baseline} (A) against {name} (B)", blocks or ["No problem is in both."])
            )
    return sections


def context_table(tally: Tally, title: str) -> Table | None:
    cells = [cell for cell in tally.headline if cell.graded]
    contexts, temperatures = by_context(cells), list(by_temperature(cells))
    if len(contexts) < 2:
        return None
    baseline = _baseline(contexts)
    names = [labels.temperature_label(each) for each in temperatures] if len(temperatures) > 1 else []
    rows: list[list[Cell]] = []
    for name, own in contexts.items():
        if name != baseline:
            split = _by_temperature(contexts[baseline], own)
            overall = split["All"]
            changes = [split[each].difference if each in split else None for each in names]
            gained = sum(pair.change > 0 for pair in overall.flipped)
            row: list[Cell] = [labels.marked(name, own), len(overall.pairs), *changes, overall.difference]
            rows.append([*row, gained, len(overall.flipped) - gained])
    note = (
        f"The paired change in accuracy from the context {baseline}, in points. A change is clear where its "
        "interval leaves out zero, though one interval in twenty does so by chance."
    )
    columns = ["Context", "Problems", *names, "All" if names else "Change", "Flipped up", "Flipped down"]
    return labels.explain_marks(Table(title, columns, rows, note))


def _baseline(contexts: dict[str, list[CellCount]]) -> str:
    return next(name for name in (*_BASELINES, *contexts) if name in contexts)


def _by_temperature(first: Sequence[CellCount], second: Sequence[CellCount]) -> dict[str, Comparison]:
    rows = {
        labels.temperature_label(temperature): compare_cells(cells, second, lambda cell: cell.temperature)
        for temperature, cells in by_temperature(first).items()
    }
    return rows | {"All": compare_cells(first, second, lambda cell: cell.temperature)}


def _code_blocks(first: Tally, second: Tally) -> list[Table | str]:
    a, b = first.headline, second.headline
    rows = {labels.marked(topic, cells): compare_cells(cells, b) for topic, cells in by_topic(a).items()}
    if _settings(first) != _settings(second):
        rows["Same settings"] = compare_cells(a, b, lambda cell: cell.setting)
    return _blocks("Topic", rows | {"All": compare_cells(a, b)}, [*a, *b])


def _blocks(
    heading: str, comparisons: dict[str, Comparison], cells: Sequence[CellCount]
) -> list[Table | str]:
    overall = comparisons["All"]
    if (difference := overall.difference) is None:
        return []
    shared = {pair.name for pair in overall.pairs}
    reported = {cell.original for cell in cells if cell.problem.self_reported} & shared
    rows = [_row(name, comparison) for name, comparison in comparisons.items() if comparison.pairs]
    rows[-1][0] = labels.marked_if("All", bool(reported))
    tables = [
        Table(labels.marked_if("Code problems", bool(reported)), [heading, *_COLUMNS], rows, _PAIRED, True)
    ]
    if flipped := overall.flipped:
        flips = [
            [
                labels.marked_if(pair.name, pair.name in reported),
                *(f"{passed}/{graded}" for passed, graded in (pair.first, pair.second)),
                "B" if pair.change > 0 else "A",
            ]
            for pair in flipped
        ]
        note = "Only one side ever passes, or only one passes more than half of the time."
        title = f"{counted(len(flips), 'problem')} flipped"
        tables.append(Table(title, ["Problem", "A passed", "B passed", "Better"], flips, note))
    return [_conclusion(difference, len(overall.pairs)), *map(labels.explain_marks, tables)]


def _conclusion(difference: Estimate, problems: int) -> str:
    reading = "The difference could be chance."
    if difference.excludes_zero:
        reading = f"{'B' if difference.value > 0 else 'A'} is better."
    return (
        f"{reading} On {counted(problems, 'shared problem')}, B − A is {difference.value_text} points "
        f"(95% interval {difference.interval_text})."
    )


def _row(name: str, comparison: Comparison) -> list[Cell]:
    return [name, len(comparison.pairs), *map(Percent, comparison.means), comparison.difference]


def _question_blocks(first: Tally, second: Tally) -> Iterator[Table]:
    shared = sorted(first.questions.keys() & second.questions.keys())
    for kind, names in grouped(shared, lambda name: first.problem(name).kind).items():
        comparisons = {name: compare_counts(first.questions[name], second.questions[name]) for name in names}
        rows = [_row(name, comparison) for name, comparison in comparisons.items() if comparison.pairs]
        if rows:
            note = (
                "The share of answers that are wholly right, paired by question. Differences are in points."
            )
            yield Table(f"{kind.capitalize()} problems", ["Problem", "Questions", *_COLUMNS[1:]], rows, note)


def _settings(tally: Tally) -> set[tuple[str, float | None]]:
    return {cell.setting for cell in tally.headline if cell.graded}


def _languages(tally: Tally) -> set[str]:
    return {cell.problem.language for cell in tally.headline}


def _warnings(first: Tally, second: Tally) -> Iterator[str]:
    a, b = first.run.info, second.run.info
    if a.environment and b.environment and a.environment != b.environment:
        yield f"the environments differ ({a.environment[:16]} and {b.environment[:16]})."
    shared = first.endings.keys() & second.endings.keys()
    if changed := sorted(name for name in shared if a.grading.get(name) != b.grading.get(name)):
        names = ", ".join(changed[:5]) + (" and others" if len(changed) > 5 else "")
        yield (
            f"the checks, or the environment, limits or seed that they ran with, differ for "
            f"{counted(len(changed), 'problem')}: {names}."
        )
    if first.cells and second.cells and _settings(first) != _settings(second):
        yield "the contexts or temperatures differ, and that is part of the difference."
    if first.cells and second.cells and _languages(first) != _languages(second):
        yield "the languages of the problems differ, and that is part of the difference."
    if alone := len(by_problem(first.headline).keys() ^ by_problem(second.headline).keys()):
        yield f"left out, for being graded in only one of the runs: {counted(alone, 'code problem')}."
    for side, tally in (("A", first), ("B", second)):
        if overview.unfinished(tally):
            yield f"run {side} is unfinished."
