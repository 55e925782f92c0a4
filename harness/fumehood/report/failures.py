"""Where a model fails, and how."""

from collections import Counter
from collections.abc import Sequence

from fumehood.report import labels
from fumehood.report.blocks import Cell, Percent, Section, Table
from fumehood.runs.records import Reason
from fumehood.scores.measures import by_problem, passed_and_graded
from fumehood.scores.tally import Tally

_MISSING = {Reason.INVENTED_API: "Invented functions", Reason.MISSING_IMPORT: "Missing imports"}
_MOST_NAMES = 200
_PROBLEMS_NAMED = 3


def failure_section(tallies: Sequence[Tally]) -> Section:
    blocks = []
    for tally in tallies:
        tables = [
            _reasons(tally, labels.titled("Failures by reason", tally, tallies)),
            *(_names(tally, why, labels.titled(title, tally, tallies)) for why, title in _MISSING.items()),
            _problems(tally, labels.titled("Problems, the hardest first", tally, tallies)),
        ]
        blocks += [labels.explain_marks(table) for table in tables if table.rows]
    return Section("Failures", blocks)


def _reasons(tally: Tally, title: str) -> Table:
    failures = tally.reasons("failed", (cell.problem.name for cell in tally.headline))
    rows: list[list[Cell]] = [
        [labels.reason_label(reason), count, Percent(count / failures.total())]
        for reason, count in failures.most_common()
    ]
    return Table(labels.marked(title, tally.headline), ["Reason", "Samples", "Of failures"], rows)


def _names(tally: Tally, wanted: Reason, title: str) -> Table:
    scored = {cell.problem.name for cell in tally.headline}
    uses: dict[str, Counter[str]] = {}
    for (reason, name, problem), count in sorted(tally.missing.items()):
        if reason == wanted and problem in scored:
            uses.setdefault(name, Counter())[problem] = count
    rows: list[list[Cell]] = []
    for name in sorted(uses, key=lambda name: -uses[name].total())[:_MOST_NAMES]:
        where = ", ".join(problem for problem, _ in uses[name].most_common(_PROBLEMS_NAMED))
        others = len(uses[name]) - _PROBLEMS_NAMED
        rows.append([name, uses[name].total(), f"{where} and {others} more" if others > 0 else where])
    note = f"The commonest {_MOST_NAMES} of {len(uses):,} names." if len(uses) > _MOST_NAMES else ""
    return Table(labels.marked(title, tally.headline), ["Name", "Samples", "In"], rows, note)


def _problems(tally: Tally, title: str) -> Table:
    scored: list[tuple[float, list[Cell]]] = []
    for name, cells in by_problem(tally.headline).items():
        passed, graded = passed_and_graded(cells)
        failures = tally.reasons("failed", (cell.problem.name for cell in cells))
        commonest = labels.reason_label(failures.most_common(1)[0][0]) if failures else ""
        scored.append((passed / graded, [labels.marked(name, cells), passed, graded, commonest]))
    rows = [row for _, row in sorted(scored, key=lambda entry: entry[0])]
    return Table(title, ["Problem", "Passed", "Graded", "Commonest failure"], rows)
