"""People's ratings, scored as White et al. score them."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from fumehood.runs.records import Rating
from fumehood.scores.tally import Tally, grouped

QUALITY = {
    5: "Perfect",
    4: "Correct but not perfect",
    3: "Runs and is almost correct",
    2: "Does not run but is almost correct",
    1: "Is far from correct",
}


def is_correct(rating: Rating) -> bool:
    return rating.quality >= 4


def problem_scores(ratings: Iterable[Rating]) -> dict[str, float]:
    """For each problem, the share of its ratings that call the answer correct."""
    by_problem = grouped(ratings, lambda rating: rating.task_id)
    return {name: fmean(map(is_correct, by_problem[name])) for name in sorted(by_problem)}


def pseudonyms(tallies: Sequence[Tally]) -> dict[str, str]:
    """Numbered in order of first appearance, so that nothing in one derives from the name."""
    names = dict.fromkeys(rating.rater for tally in tallies for rating in tally.ratings)
    return {name: f"Rater {number}" for number, name in enumerate(names, 1)}
