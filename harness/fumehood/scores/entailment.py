"""Precision, recall and F1 of entailment items, with intervals from resampling claims.

Selections are pooled over a cell's items, and "None of the above" is a label like any other.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import median, stdev
from typing import Annotated, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, Field, NonNegativeInt, ValidationError

from fumehood.errors import invalid
from fumehood.problems.entailment.experiments import EXPERIMENTS, unparaphrased
from fumehood.runs.records import Verdict
from fumehood.scores.estimate import Estimate
from fumehood.scores.intervals import SEED, TAIL

MODEL = "model"
RESAMPLES = 2000
FEWEST_CLAIMS = 5  # with fewer, resampling says nothing, and an interval is the whole scale

Measure = Literal["precision", "recall", "f1"]
Cell = tuple[int, int]  # experiment, number of options
Draws = NDArray[np.float64]  # the observed value, then one for each resample


class _Facts(BaseModel):
    bank: str
    construction: str
    none_position: str
    claim_id: str
    experiment: Annotated[int, Field(ge=1, le=len(EXPERIMENTS))]
    n_options: int
    readable: bool
    repaired: bool
    # True positives, false positives and false negatives, of the model and of each baseline.
    counts: dict[str, tuple[NonNegativeInt, NonNegativeInt, NonNegativeInt]]


@dataclass(frozen=True)
class Setting:
    """Scores are never pooled across these."""

    bank: str
    construction: str
    none_position: str
    temperature: float | None


class EntailmentScores:
    def __init__(self) -> None:
        self.replies: Counter[int] = Counter()  # these three by experiment
        self.unreadable: Counter[int] = Counter()
        self.repaired: Counter[int] = Counter()
        self.claims: set[str] = set()
        self._counts: dict[tuple[str, Cell], dict[str, NDArray[np.int64]]] = {}
        self._weights = np.zeros((0, 0))

    def add(self, facts: _Facts) -> None:
        self.replies[facts.experiment] += 1
        self.unreadable[facts.experiment] += not facts.readable
        self.repaired[facts.experiment] += facts.repaired
        self.claims.add(facts.claim_id)
        for scorer, counts in facts.counts.items():
            by_claim = self._counts.setdefault((scorer, (facts.experiment, facts.n_options)), {})
            by_claim[facts.claim_id] = by_claim.get(facts.claim_id, 0) + np.array(counts)

    @property
    def cells(self) -> list[Cell]:
        return sorted({cell for _, cell in self._counts})

    @property
    def experiments(self) -> list[int]:
        return sorted(self.replies)

    def option_counts(self, experiment: int) -> list[int]:
        return [count for own, count in self.cells if own == experiment]

    def measure(self, measure: Measure, cell: Cell) -> Estimate:
        return self._estimate(self._draws(cell, measure))

    def median_f1(self, experiment: int) -> Estimate:
        """Over the option counts, as in the paper's Table 1."""
        draws = [self._draws((experiment, count)) for count in self.option_counts(experiment)]
        return self._estimate(np.median(draws, axis=0))

    def deviation_f1(self, experiment: int) -> float | None:
        values = self._observed_f1(MODEL, experiment)
        return stdev(values) if len(values) > 1 else None

    def baseline_f1(self, baseline: str, experiment: int) -> float:
        """The median, for comparison with `median_f1`."""
        return median(self._observed_f1(baseline, experiment))

    def observed(self, scorer: str, measure: Measure, cell: Cell) -> float:
        return float(_score(measure, self._by_claim(scorer, cell).sum(axis=0, keepdims=True))[0])

    def more_options_effect(self) -> Estimate | None:
        """F1 with the most options, less F1 with the fewest."""
        counts = [count for _, count in self.cells]
        return self._effect(lambda cell: (cell[0], min(counts)) if cell[1] == max(counts) else cell)

    def paraphrase_effect(self) -> Estimate | None:
        """F1 with any options paraphrased, less F1 with the same options as first written."""
        return self._effect(lambda cell: (unparaphrased(EXPERIMENTS[cell[0]]).id, cell[1]))

    def only_wrong_effect(self) -> Estimate | None:
        """F1 in group 1, where no option is right, less F1 in group 0."""
        groups = [[cell for cell in self.cells if EXPERIMENTS[cell[0]].group == group] for group in (0, 1)]
        return self._difference([(a, b) for a in groups[0] for b in groups[1] if a[1] == b[1]])

    def _effect(self, counterpart: Callable[[Cell], Cell]) -> Estimate | None:
        cells = self.cells
        pairs = [(counterpart(cell), cell) for cell in cells]
        return self._difference([(before, after) for before, after in pairs if after != before in cells])

    def _difference(self, pairs: Sequence[tuple[Cell, Cell]]) -> Estimate | None:
        if not pairs:
            return None
        changes = [self._draws(after) - self._draws(before) for before, after in pairs]
        return self._estimate(np.mean(changes, axis=0), difference=True)

    def _observed_f1(self, scorer: str, experiment: int) -> list[float]:
        return [self.observed(scorer, "f1", (experiment, count)) for count in self.option_counts(experiment)]

    def _by_claim(self, scorer: str, cell: Cell) -> NDArray[np.float64]:
        counts = self._counts.get((scorer, cell), {})
        return np.array([counts.get(claim, (0, 0, 0)) for claim in sorted(self.claims)], dtype=float)

    def _draws(self, cell: Cell, measure: Measure = "f1") -> Draws:
        """Every cell sees the same resamples, which makes differences between cells paired."""
        claims = len(self.claims)
        if self._weights.shape[1] != claims:
            resamples = np.random.default_rng(SEED).multinomial(claims, [1 / claims] * claims, RESAMPLES)
            self._weights = np.vstack([np.ones(claims), resamples])
        return _score(measure, self._weights @ self._by_claim(MODEL, cell))

    def _estimate(self, draws: Draws, *, difference: bool = False) -> Estimate:
        value, resampled = float(draws[0]), draws[1:][~np.isnan(draws[1:])]
        if len(self.claims) < FEWEST_CLAIMS or not len(resampled):
            return Estimate(value, -1 if difference else 0, 1, difference)
        low, high = np.quantile(resampled, [TAIL, 1 - TAIL])
        return Estimate(value, min(value, float(low)), max(value, float(high)), difference)


def _score(measure: Measure, counts: NDArray[np.float64]) -> Draws:
    """0 where nothing was selected, and NaN where a resample of an unfinished run has no item."""
    hits, extra, missed = counts.T
    whole = {"precision": hits + extra, "recall": hits + missed, "f1": hits + (extra + missed) / 2}[measure]
    return np.where(hits + missed > 0, hits / np.where(whole > 0, whole, 1), np.nan)


def entailment_scores(verdicts: Iterable[Verdict]) -> dict[Setting, EntailmentScores]:
    scores: dict[Setting, EntailmentScores] = {}
    for verdict in verdicts:
        if verdict.status == "ungraded":
            continue
        try:
            facts = _Facts.model_validate(verdict.facts)
        except ValidationError as error:
            raise invalid(error, f"The verdict on {verdict.task_id} {verdict.item}") from None
        setting = Setting(facts.bank, facts.construction, facts.none_position, verdict.temperature)
        if setting not in scores:
            scores[setting] = EntailmentScores()
        scores[setting].add(facts)
    return dict(sorted(scores.items(), key=lambda entry: (entry[0].temperature or 0, str(entry[0]))))
