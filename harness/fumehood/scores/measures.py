"""The three scores of code problems. None of them sees an ungraded sample."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from math import comb
from statistics import fmean

from fumehood.scores.estimate import Estimate
from fumehood.scores.intervals import mean_share
from fumehood.scores.tally import CellCount, grouped


def pass_at_k(samples: int, passed: int, k: int) -> float | None:
    """The chance that k of the samples, drawn without replacement, hold one that passed."""
    return None if samples < k else 1 - comb(samples - passed, k) / comb(samples, k)


def by_problem(cells: Iterable[CellCount]) -> dict[str, list[CellCount]]:
    """The cells that have a graded sample, under the problem's original name."""
    return grouped((cell for cell in cells if cell.graded), lambda cell: cell.original)


def passed_and_graded(cells: Sequence[CellCount]) -> tuple[int, int]:
    return sum(cell.passed for cell in cells), sum(cell.graded for cell in cells)


def accuracy(cells: Iterable[CellCount]) -> Estimate | None:
    """The share of graded samples that passed."""
    counts = [passed_and_graded(problem) for problem in by_problem(cells).values()]
    return mean_share((passed / graded for passed, graded in counts), (graded for _, graded in counts))


def mean_pass_at_k(cells: Sequence[CellCount], k: int) -> Estimate | None:
    """pass@k of each cell, averaged within and then over problems. None if any cell is short of k."""
    if any(0 < cell.graded < k for cell in cells):
        return None
    return mean_share(_problem_means(cells, lambda cell: pass_at_k(cell.graded, cell.passed, k) or 0))


def solved(cells: Sequence[CellCount]) -> Estimate | None:
    """The share of problems that any sample of a cell solved."""
    return mean_share(_problem_means(cells, lambda cell: cell.passed > 0))


def solved_over_topics(cells: Sequence[CellCount]) -> Estimate | None:
    """The measure of White et al.'s Table 1: `solved` in each topic, averaged over topics."""
    topics = [problem[0].problem.topics for problem in by_problem(cells).values()]
    return mean_over_topics(_problem_means(cells, lambda cell: cell.passed > 0), topics)


def mean_over_topics(scores: Sequence[float], topics: Sequence[tuple[str, ...]]) -> Estimate | None:
    """The mean of the topics' means, from each problem's score and topics."""
    memberships = [sorted(set(own)) or [""] for own in topics]
    sizes = Counter(topic for own in memberships for topic in own)
    return mean_share(scores, (sum(1 / sizes[topic] for topic in own) for own in memberships))


def usual_k(cells: Iterable[CellCount]) -> int:
    """The commonest number of graded samples in a cell."""
    sizes = Counter(cell.graded for cell in cells if cell.graded)
    return max(sizes, key=lambda size: (sizes[size], size), default=0)


def _problem_means(cells: Iterable[CellCount], score: Callable[[CellCount], float]) -> list[float]:
    return [fmean(map(score, problem)) for problem in by_problem(cells).values()]
