"""Scores of the molecule tasks. Whether a SMILES is valid is kept apart from whether it is right."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from fumehood.runs.records import Verdict
from fumehood.scores.estimate import Estimate
from fumehood.scores.intervals import mean_share


@dataclass
class MoleculeScores:
    """Counts of replies by item, since the item is the unit of chance."""

    graded: Counter[str] = field(default_factory=Counter)
    passed: Counter[str] = field(default_factory=Counter)
    parsed: Counter[str] = field(default_factory=Counter)
    unanswered: int = 0

    @property
    def correct(self) -> Estimate | None:
        return _share(self.passed, self.graded)

    @property
    def valid(self) -> Estimate | None:
        return _share(self.parsed, self.graded)

    @property
    def correct_if_valid(self) -> Estimate | None:
        return _share(self.passed, +self.parsed)


def _share(part: Counter[str], whole: Counter[str]) -> Estimate | None:
    return mean_share((part[item] / count for item, count in whole.items()), whole.values())


def molecule_scores(verdicts: Iterable[Verdict]) -> dict[tuple[str, float | None], MoleculeScores]:
    """By task and temperature."""
    scores: dict[tuple[str, float | None], MoleculeScores] = defaultdict(MoleculeScores)
    for verdict in verdicts:
        if verdict.status != "ungraded":
            own = scores[verdict.task_id, verdict.temperature]
            own.graded[verdict.item] += 1
            own.passed[verdict.item] += verdict.status == "passed"
            own.parsed[verdict.item] += verdict.facts.get("valid") is True
            own.unanswered += not verdict.facts.get("answer")
    return dict(sorted(scores.items(), key=lambda entry: (entry[0][0], entry[0][1] or 0)))
