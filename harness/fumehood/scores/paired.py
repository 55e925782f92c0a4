"""Paired comparisons: each problem is set against itself, so that its difficulty cancels."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from fumehood.scores.estimate import Estimate
from fumehood.scores.intervals import mean_difference
from fumehood.scores.measures import by_problem, passed_and_graded
from fumehood.scores.tally import CellCount, Counts


@dataclass(frozen=True, slots=True)
class Pair:
    name: str
    first: Counts
    second: Counts

    @property
    def rates(self) -> tuple[float, float]:
        return self.first[0] / self.first[1], self.second[0] / self.second[1]

    @property
    def change(self) -> float:
        before, after = self.rates
        return after - before

    @property
    def flipped(self) -> bool:
        """Only one side ever solves it, or only one side solves it in most samples."""
        before, after = self.rates
        return (before > 0) != (after > 0) or (before > 0.5) != (after > 0.5)


@dataclass(frozen=True)
class Comparison:
    pairs: Sequence[Pair]

    @property
    def means(self) -> tuple[float, float]:
        return fmean(pair.rates[0] for pair in self.pairs), fmean(pair.rates[1] for pair in self.pairs)

    @property
    def difference(self) -> Estimate | None:
        """The second less the first."""
        return mean_difference(pair.change for pair in self.pairs)

    @property
    def flipped(self) -> list[Pair]:
        """The largest change first."""
        return sorted((pair for pair in self.pairs if pair.flipped), key=lambda pair: -abs(pair.change))


def compare_counts(first: Mapping[str, Counts], second: Mapping[str, Counts]) -> Comparison:
    return Comparison(
        [Pair(name, first[name], second[name]) for name in sorted(first.keys() & second.keys())]
    )


def compare_cells(
    first: Sequence[CellCount],
    second: Sequence[CellCount],
    match: Callable[[CellCount], Hashable] = lambda cell: None,
) -> Comparison:
    """Compare the problems that both sides graded, in the cells for which `match` has a twin."""

    def counts(own: Sequence[CellCount], other: Sequence[CellCount]) -> dict[str, Counts]:
        twins = {(cell.original, match(cell)) for cell in other if cell.graded}
        matched = by_problem(cell for cell in own if (cell.original, match(cell)) in twins)
        return {name: passed_and_graded(cells) for name, cells in matched.items()}

    return compare_counts(counts(first, second), counts(second, first))
