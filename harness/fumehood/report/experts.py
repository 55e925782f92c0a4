"""What raters made of the answers, and how far they agree with each other and with the checks."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, median
from typing import TYPE_CHECKING, get_args

from fumehood.report import labels
from fumehood.report.blocks import Cell, Figure, Percent, Section, Table, counted
from fumehood.report.plots import WIDTH
from fumehood.runs.records import Difficulty, Rating
from fumehood.scores.agreement import cohen_kappa, ordinal_alpha, pairwise_agreement
from fumehood.scores.estimate import Estimate
from fumehood.scores.intervals import mean_share
from fumehood.scores.measures import mean_over_topics
from fumehood.scores.ratings import QUALITY, is_correct, problem_scores
from fumehood.scores.tally import CODE, Tally, grouped

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Canvas

_DIFFICULTIES = get_args(Difficulty)
_QUALITY_COLOURS = {5: "#0b5d8a", 4: "#6fb1d6", 3: "#e8dcc4", 2: "#e8a063", 1: "#b5470f"}


def expert_sections(tally: Tally) -> list[Section]:
    sections = []
    for kind in sorted({tally.problem(rating.task_id).kind for rating in tally.ratings}):
        ratings = _scored_ratings(tally, kind)
        raters = counted(len({rating.rater for rating in ratings}), "rater")
        samples = counted(len({rating.key for rating in ratings}), "sample")
        summary = f"{counted(len(ratings), 'rating')} of {samples} by {raters}."
        if aside := sum(tally.problem(each.task_id).kind == kind for each in tally.ratings) - len(ratings):
            summary += f" Left out of these tables: {counted(aside, 'rating')} of translations."
        blocks: list[Table | Figure | str] = [
            summary,
            _accuracy_table(tally, kind, ratings),
            _agreement_table(tally, ratings),
            _quality_figure(ratings),
            _quality_table(ratings),
        ]
        sections.append(
            Section("Expert review" if kind == CODE else f"Expert review of {kind} answers", blocks)
        )
    return sections


def expert_accuracy(tally: Tally, kind: str) -> tuple[dict[str, Estimate | None], Estimate | None]:
    """By topic, and averaged over topics."""
    scores = problem_scores(_scored_ratings(tally, kind))
    topics = {name: tally.problem(name).topics for name in scores}
    by_topic = {
        topic: mean_share(score for name, score in scores.items() if topic in topics[name])
        for topic in sorted({topic for own in topics.values() for topic in own})
    }
    return by_topic, mean_over_topics(list(scores.values()), list(topics.values()))


def _scored_ratings(tally: Tally, kind: str) -> list[Rating]:
    ratings = [rating for rating in tally.ratings if tally.problem(rating.task_id).kind == kind]
    return [rating for rating in ratings if not tally.problem(rating.task_id).translation_of] or ratings


def _accuracy_table(tally: Tally, kind: str, ratings: Sequence[Rating]) -> Table:
    def row(name: str, own: Sequence[Rating], estimate: Estimate | None) -> list[Cell]:
        return [name, len({rating.task_id for rating in own}), len(own), estimate]

    by_topic, mean = expert_accuracy(tally, kind)
    rows = [
        row(topic, [each for each in ratings if topic in tally.problem(each.task_id).topics], estimate)
        for topic, estimate in by_topic.items()
    ]
    note = "The top two levels of quality count as correct. Ratings are averaged within each problem first."
    columns = ["Topic", "Problems", "Ratings", "Correct"]
    return Table(
        "Expert accuracy by topic", columns, [*rows, row("Topic mean", ratings, mean)], note, total=True
    )


def _qualities(ratings: Sequence[Rating]) -> dict[str, list[int]]:
    groups = grouped(ratings, lambda rating: rating.difficulty)
    return {level: [rating.quality for rating in groups[level]] for level in _DIFFICULTIES if level in groups}


def _quality_table(ratings: Sequence[Rating]) -> Table:
    rows: list[list[Cell]] = [
        [level, *(own.count(quality) for quality in QUALITY), f"{median(own):g}", f"{fmean(own):.2f}"]
        for level, own in _qualities(ratings).items()
    ]
    columns = ["Difficulty", *map(str, QUALITY), "Median", "Mean"]
    return Table("Ratings by quality and difficulty", columns, rows, "Quality runs from 5, perfect, to 1.")


def _quality_figure(ratings: Sequence[Rating]) -> Figure:
    levels = _qualities(ratings)

    def draw(canvas: "Canvas") -> None:
        axes = canvas.subplots()
        names = [f"{level}\nn={len(own)}" for level, own in levels.items()]
        starts = [0.0] * len(levels)
        for quality, meaning in QUALITY.items():
            shares = [100 * own.count(quality) / len(own) for own in levels.values()]
            colour = _QUALITY_COLOURS[quality]
            axes.barh(
                names, shares, 0.7, starts, color=colour, edgecolor="white", label=f"{quality} {meaning}"
            )
            starts = [start + share for start, share in zip(starts, shares, strict=True)]
        axes.set(xlim=(0, 100), xlabel="Share of ratings (%)")
        axes.invert_yaxis()
        axes.tick_params(axis="y", length=0)
        axes.spines["left"].set_visible(False)
        canvas.legend(loc="outside upper center", ncols=2, fontsize=8.5, handlelength=1, columnspacing=1)

    size = (WIDTH, 1.4 + 0.55 * len(levels))
    return Figure(
        "quality-by-difficulty", "Quality against difficulty", draw, "Both as the raters judged.", size
    )


def _agreement_table(tally: Tally, ratings: Sequence[Rating]) -> Table:
    units = [own for own in grouped(ratings, lambda rating: rating.key).values() if len(own) > 1]
    same = pairwise_agreement([is_correct(rating) for rating in own] for own in units)
    quality = ordinal_alpha([rating.quality for rating in own] for own in units)
    difficulty = ordinal_alpha([_DIFFICULTIES.index(rating.difficulty) for rating in own] for own in units)

    checked = [rating for rating in ratings if tally.rated_status.get(rating.key) in ("passed", "failed")]
    pairs = [(is_correct(rating), tally.rated_status[rating.key] == "passed") for rating in checked]
    counts = Counter(pairs)
    matching = Percent(fmean(a == b for a, b in pairs)) if pairs else None
    reported = any(tally.problem(rating.task_id).self_reported for rating in checked)
    with_checks: dict[str, Cell] = {
        "Rater and checks agree": matching,
        "Rater and checks: Cohen's κ": cohen_kappa(pairs),
        "Passed, but rated incorrect": counts[False, True],
        "Failed, but rated correct": counts[True, False],
    }
    rows: list[list[Cell]] = [
        ["Two raters agree on correctness", None if same is None else Percent(same), len(units)],
        ["Quality: Krippendorff's α", quality, len(units)],
        ["Difficulty: Krippendorff's α", difficulty, len(units)],
        *([labels.marked_if(name, reported), value, len(pairs)] for name, value in with_checks.items()),
    ]
    note = (
        "n counts samples with two or more raters, then ratings of samples that the checks graded. "
        "α (ordinal) and κ are 1 for full agreement and 0 for chance."
    )
    return labels.explain_marks(Table("Agreement", ["Measure", "Value", "n"], rows, note))
