"""Table 1 of White et al., made from a run, and beside it the one that they published."""

from collections.abc import Sequence

from fumehood.report import labels
from fumehood.report.blocks import UNDEFINED, Cell, Section, Table
from fumehood.report.experts import expert_accuracy
from fumehood.scores import measures
from fumehood.scores.tally import CODE, CellCount, Tally, by_setting, by_topic

# Digital Discovery 2023, 2, 368, in percent.
_PUBLISHED_COLUMNS = ["InCoder", "CodeGen", "davinci", "davinci3", "davinci, by experts"]
_PUBLISHED = {
    "bio": (0, 29, 43, 86, 0),
    "cheminf": (20, 20, 50, 50, None),
    "genchem": (29, 86, 86, 86, None),
    "md": (0, 13, 63, 88, 81),
    "plot": (None, None, None, None, 57),
    "qm": (20, 60, 100, 100, 59),
    "sim": (0, 0, 100, 100, 64),
    "spect": (30, 20, 50, 40, 12),
    "stats": (40, 80, 70, 60, 88),
    "thermo": (10, 10, 80, 70, None),
    "Topic mean": (17, 35, 72, 75, 57),
}


def paper_section(tallies: Sequence[Tally]) -> Section:
    return Section("Table 1 of White et al.", [_table_one(tallies), _published()])


def best_setting(tally: Tally) -> list[CellCount]:
    """The cells of the best context and temperature, among those that cover the most problems."""

    def merit(cells: list[CellCount]) -> tuple[int, float]:
        estimate = measures.solved_over_topics(cells)
        return len(measures.by_problem(cells)), estimate.value if estimate else 0

    return max(by_setting(tally.headline).values(), key=merit)


def _table_one(tallies: Sequence[Tally]) -> Table:
    cells = [cell for tally in tallies for cell in tally.headline]
    groups = {**by_topic(cells), "Topic mean": cells}
    columns = ["Topic", "Problems", "Expert"]
    rows: list[list[Cell]] = [
        [
            labels.marked(name, own),
            len({cell.original for cell in own}),
            len({cell.original for cell in own if cell.problem.expert}),
        ]
        for name, own in groups.items()
    ]
    chosen = []
    for tally in tallies:
        best = best_setting(tally)
        sizes = sorted({cell.graded for cell in best if cell.graded})
        k = f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else sizes[0]
        chosen.append(f"{tally.label}: {labels.setting_label(best[0].setting)}, k={k}")
        topics = by_topic(best)
        scores = [measures.solved(topics.get(topic, [])) for topic in list(groups)[:-1]]
        added = {tally.label if len(tallies) > 1 else "Solved": [*scores, measures.solved_over_topics(best)]}
        by_experts, mean = expert_accuracy(tally, CODE)
        if mean:
            name = f"{tally.label}, by experts" if len(tallies) > 1 else "By experts"
            added[name] = [*map(by_experts.get, list(groups)[:-1]), mean]
        for name, values in added.items():
            columns.append(name)
            for row, value in zip(rows, values, strict=True):
                row.append(value)
    note = (
        "Expert counts the problems that people are to rate. As in the paper, a model is shown at its best "
        f"setting ({'; '.join(chosen)}). Choosing the best of several flatters the score."
    )
    return labels.explain_marks(Table("Solved by any of k samples", columns, rows, note, total=True))


def _published() -> Table:
    rows = [
        [topic, *(UNDEFINED if score is None else f"{score}%" for score in scores)]
        for topic, scores in _PUBLISHED.items()
    ]
    note = (
        "White et al., Digital Discovery 2023, 2, 368. For orientation only: the scores are not comparable."
    )
    title = "As published: other problems, other models"
    return Table(title, ["Topic", *_PUBLISHED_COLUMNS], rows, note, total=True)
