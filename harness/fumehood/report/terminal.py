"""Reports in the terminal. Nothing here loads matplotlib."""

from collections.abc import Iterable, Iterator, Sequence

from rich import box
from rich.cells import cell_len
from rich.table import Table as Grid
from rich.text import Text

from fumehood.report import labels, overview
from fumehood.report.blocks import Cell, Percent, Section, Table, cell_text
from fumehood.report.kinds import kind_sections
from fumehood.report.languages import language_table
from fumehood.runs.folder import Run
from fumehood.scores import measures
from fumehood.scores.tally import CellCount, Tally, by_context, by_temperature, by_topic, tally_run
from fumehood.terminal import out, printable

_GAP = 2
_WRAPPED_WIDTH = 24  # a column of text may be folded down to this
_COMMONEST = 5


def print_summary(run: Run) -> None:
    """The closing tables of `eval` and `grade`."""
    print_tally(tally_run(run))


def print_tally(tally: Tally) -> None:
    out.print()
    _line(tally.label, "bold")
    if warning := overview.unfinished(tally):
        _line(warning, "yellow")
    if tally.cells:
        _print_code(tally)
    print_sections(kind_sections(tally))
    if remarks := overview.remarks(tally):
        out.print()
        for name, text in remarks:
            _line(f"{name}: {text}")


def print_sections(sections: Iterable[Section]) -> None:
    for section in sections:
        out.print()
        _line(section.title, "bold underline")
        for block in section.blocks:
            if isinstance(block, str):
                _line(block)
            elif isinstance(block, Table) and not block.detail:
                _print_table(block)


def _print_code(tally: Tally) -> None:
    cells = tally.headline
    score = overview.score(tally)
    if score is None:
        _line("No code sample was graded, so there is no score.")
        return
    _print_table(_accuracy_table("Topic", {**by_topic(cells), "All topics": cells}, cells, total=True))
    if len(contexts := by_context(cells)) > 1:
        _print_table(_accuracy_table("Context", contexts, cells))
    if languages := language_table(tally):
        _print_table(languages)

    out.print()
    interval = f"95% interval {score.low:.1%} to {score.high:.1%}"
    _line(f"{overview.score_name(tally)}: {score.value_text} ({interval})", "bold")
    _line(overview.basis(tally))
    for name, estimate in overview.other_measures(tally):
        _line(f"{name}: {estimate or 'undefined, as a problem has too few samples'}")
    if failures := tally.reasons("failed", (cell.problem.name for cell in cells)):
        commonest = [f"{labels.reason_label(why)} {n:,}" for why, n in failures.most_common(_COMMONEST)]
        if others := sum(n for _, n in failures.most_common()[_COMMONEST:]):
            commonest.append(f"other {others:,}")
        _line(f"Failures: {', '.join(commonest)}")


def _accuracy_table(
    heading: str, groups: dict[str, list[CellCount]], cells: Sequence[CellCount], *, total: bool = False
) -> Table:
    temperatures = list(by_temperature(cells))
    names = [labels.temperature_label(temperature) for temperature in temperatures]
    title = f"Accuracy per sample by {heading.lower()}"
    if len(temperatures) == 1:
        title += "" if temperatures == [None] else f", at {names[0]}"
        temperatures, names = [], []
    rows: list[list[Cell]] = []
    for name, members in groups.items():
        split = by_temperature(members)
        counts = [measures.passed_and_graded(split.get(temperature, [])) for temperature in temperatures]
        shares = [Percent(passed / graded) if graded else None for passed, graded in counts]
        problems = len(measures.by_problem(members))
        rows.append([labels.marked(name, members), problems, *shares, measures.accuracy(members)])
    last = f"{'All' if names else 'Accuracy'} (95% interval)"
    return labels.explain_marks(Table(title, [heading, "Problems", *names, last], rows, total=total))


def _print_table(table: Table) -> None:
    texts = [[_flat(cell_text(cell)) for cell in row] for row in table.rows]
    out.print()
    _line(table.title, "bold")
    for columns in _column_groups(table, texts):
        grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0, 0, _GAP - 1))
        for at in columns:
            numeric = at in table.numeric_columns
            grid.add_column(
                Text(_flat(table.columns[at])), justify="right" if numeric else "left", overflow="fold"
            )
        for number, row in enumerate(texts, 1):
            grid.add_row(
                *(Text(row[at]) for at in columns),
                style="bold" if table.total and number == len(texts) else "",
            )
        out.print(grid)
    if table.note:
        _line(table.note, "dim")


def _column_groups(table: Table, texts: Sequence[Sequence[str]]) -> Iterator[list[int]]:
    """A table that is too wide goes on below, with its first column again, so that no number is cut."""

    def width(at: int) -> int:
        widest = max(map(cell_len, [table.columns[at], *(row[at] for row in texts)]))
        return min(widest, _WRAPPED_WIDTH) + _GAP

    group = [0]
    for at in range(1, len(table.columns)):
        if len(group) > 1 and sum(map(width, [*group, at])) - _GAP > out.width:
            yield group
            group = [0]
        group.append(at)
    yield group


def _flat(text: str) -> str:
    return printable(text).replace("\n", "\\n").replace("\t", " ")


def _line(text: str, style: str = "") -> None:
    out.print(Text(_flat(text), style))
