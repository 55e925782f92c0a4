"""The report's section on entailment: the paper's Table 1 and figures, with baselines beside them."""

from collections.abc import Iterable, Iterator
from functools import partial
from statistics import fmean
from typing import TYPE_CHECKING

from fumehood.problems.entailment.experiments import EXPERIMENTS, GROUPS
from fumehood.problems.entailment.published import PUBLISHED_MEDIANS, PUBLISHED_MODELS, PUBLISHED_NAME
from fumehood.report.blocks import Cell, Figure, Percent, Section, Table, counted
from fumehood.runs.records import Verdict
from fumehood.scores.entailment import EntailmentScores, Measure, Setting, entailment_scores

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Canvas

BASELINES = {
    "select_all": "Select all",
    "only_none": "Only None",
    "shortest": "Shortest",
    "word_overlap": "Overlap",
    "prefix": "Prefix",
}
_MEASURES: dict[Measure, str] = {"precision": "Precision", "recall": "Recall", "f1": "F1"}


def sections(verdicts: Iterable[Verdict]) -> list[Section]:
    by_setting = entailment_scores(verdicts)
    made = []
    for number, (setting, scores) in enumerate(by_setting.items(), 1):
        several = len(by_setting) > 1
        source = f"{setting.bank}, {setting.construction} construction"
        source += f", T = {setting.temperature}" if several else ""
        blocks: list[Table | Figure | str] = [
            _basis(setting, scores),
            _headline(scores, source),
            _baselines(scores, source),
            *_effects(scores, source),
            *_published(setting, scores, source),
            _cells(scores, source),
            *_figures(scores, source, f"entailment-{number}" if several else "entailment"),
        ]
        made.append(Section(f"Entailment, T = {setting.temperature}" if several else "Entailment", blocks))
    return made


def _label(experiment: int) -> str:
    return f"{experiment} {EXPERIMENTS[experiment].name}"


def _basis(setting: Setting, scores: EntailmentScores) -> str:
    replies, unreadable, repaired = scores.replies.total(), scores.unreadable.total(), scores.repaired.total()
    return (
        f"{counted(replies, 'answer')} on {counted(len(scores.claims), 'claim')}. "
        f"The place of None: {setting.none_position}. "
        f"Unreadable, and so selecting nothing: {unreadable:,} ({unreadable / replies:.1%}). "
        + (f"Read after repair by a second model: {repaired:,}. " if repaired else "")
        + "The items are a reconstruction of those of Sarkar and Saha (2025), which were not published."
    )


def _headline(scores: EntailmentScores, source: str) -> Table:
    rows: list[list[Cell]] = []
    for experiment in scores.experiments:
        deviation = scores.deviation_f1(experiment)
        rows.append(
            [
                _label(experiment),
                scores.median_f1(experiment),
                None if deviation is None else Percent(deviation),
                Percent(max(scores.baseline_f1(baseline, experiment) for baseline in BASELINES)),
                Percent(scores.unreadable[experiment] / scores.replies[experiment]),
            ]
        )
    counts = ", ".join(map(str, sorted({count for _, count in scores.cells})))
    return Table(
        f"F1 by experiment: {source}",
        ["Experiment", "Median F1", "SD", "Best baseline", "Unreadable"],
        rows,
        f"The median and SD are over {counts} options. Intervals are 95%, from resampling claims.",
    )


def _baselines(scores: EntailmentScores, source: str) -> Table:
    return Table(
        f"Median F1 of rules that know no chemistry: {source}",
        ["Experiment", *BASELINES.values()],
        [
            [_label(experiment), *(Percent(scores.baseline_f1(name, experiment)) for name in BASELINES)]
            for experiment in scores.experiments
        ],
        "Shortest takes the two shortest options, Overlap the two that share most words with the claim, "
        "and Prefix those that begin another option, or else None.",
    )


def _effects(scores: EntailmentScores, source: str) -> Iterator[Table]:
    counts = [count for _, count in scores.cells]
    rows: list[list[Cell]] = [
        ["More options", f"{max(counts)} against {min(counts)}", scores.more_options_effect()],
        ["Paraphrase", "against original wording", scores.paraphrase_effect()],
        ["Only wrong options", "group 1 against group 0", scores.only_wrong_effect()],
    ]
    if measured := [row for row in rows if row[-1]]:
        note = "In percentage points, with 95% intervals. A model that knows the field should show no change."
        yield Table(f"Consistency: {source}", ["Effect", "Comparison", "Change in F1"], measured, note)


def _published(setting: Setting, scores: EntailmentScores, source: str) -> Iterator[Table]:
    if setting.bank.startswith(PUBLISHED_NAME) and setting.construction == "paper":
        yield Table(
            f"Median F1 beside the paper's Table 1: {source}",
            ["Experiment", "This run", *PUBLISHED_MODELS],
            [
                [
                    _label(experiment),
                    scores.median_f1(experiment),
                    *(Percent(value / 100) for value in PUBLISHED_MEDIANS[experiment]),
                ]
                for experiment in scores.experiments
            ],
            "Only a rough guide: this run's items, paraphrases, prompt and scorer are a reconstruction.",
            detail=True,
        )


def _cells(scores: EntailmentScores, source: str) -> Table:
    return Table(
        f"By experiment and number of options: {source}",
        ["Experiment", "Options", *_MEASURES.values()],
        [
            [_label(cell[0]), cell[1], *(scores.measure(measure, cell) for measure in _MEASURES)]
            for cell in scores.cells
        ],
        detail=True,
    )


def _figures(scores: EntailmentScores, source: str, stem: str) -> Iterator[Figure]:
    for group, description in GROUPS.items():
        if members := [number for number in scores.experiments if EXPERIMENTS[number].group == group]:
            yield Figure(
                f"{stem}-group-{group}",
                f"Group {group}, {description}: {source}",
                partial(_draw_group, scores, members),
                "Bars are 95% intervals. Grey lines are the group's best rule and Select all.",
                (6.4, 2.9),
            )


def _draw_group(scores: EntailmentScores, experiments: list[int], canvas: "Canvas") -> None:
    cells = [cell for cell in scores.cells if cell[0] in experiments]
    counts = sorted({count for _, count in cells})
    best = max(BASELINES, key=lambda name: sum(scores.observed(name, "f1", cell) for cell in cells))
    drawn = list(dict.fromkeys([best, "select_all"]))
    for axes, (measure, title) in zip(canvas.subplots(1, 3, sharey=True), _MEASURES.items(), strict=True):
        for number, experiment in enumerate(experiments):
            own = scores.option_counts(experiment)
            points = [scores.measure(measure, (experiment, count)) for count in own]
            # Side by side, so that equal scores do not hide each other.
            places = [counts.index(count) + 0.09 * (number - (len(experiments) - 1) / 2) for count in own]
            (line,) = axes.plot(
                places,
                [100 * point.value for point in points],
                marker="osD^vP"[number],
                markersize=3.5,
                linewidth=1.2,
                clip_on=False,
                label=_label(experiment) if measure == "f1" else None,
            )
            lows, highs = [100 * point.low for point in points], [100 * point.high for point in points]
            axes.vlines(places, lows, highs, color=line.get_color(), linewidth=1, alpha=0.45)
        for baseline, dashes in zip(drawn, ("--", ":"), strict=False):
            means = [
                fmean(scores.observed(baseline, measure, cell) for cell in cells if cell[1] == count)
                for count in counts
            ]
            axes.plot(
                [100 * mean for mean in means],
                linestyle=dashes,
                marker="_",
                color="#66737c",
                linewidth=1.1,
                clip_on=False,
                zorder=1,
                label=f"Rule: {BASELINES[baseline]}" if measure == "f1" else None,
            )
        axes.set_xticks(range(len(counts)), map(str, counts))
        axes.set(xlim=(-0.5, len(counts) - 0.5), ylim=(0, 100), xlabel="Options")
        axes.set_title(f"{title} (%)", fontsize="medium")
        axes.grid(axis="y")
    canvas.legend(
        loc="outside upper center", ncols=4 if len(experiments) > 3 else 3, columnspacing=1, fontsize="small"
    )
