"""One pass over a run that keeps counts and no text, so that a run of any length fits in memory."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from fumehood.errors import InputError
from fumehood.runs.folder import INFO, Run
from fumehood.runs.records import ProblemInfo, Rating, Reason, SampleKey, Status, Verdict

CODE = "code"

K = TypeVar("K")
T = TypeVar("T")
Counts = tuple[int, int]  # passed, graded
Ending = tuple[Status, Reason | None]


@dataclass(slots=True)
class CellCount:
    """The samples of one code problem, under one context at one temperature."""

    problem: ProblemInfo
    context: str
    temperature: float | None
    passed: int = 0
    graded: int = 0

    @property
    def original(self) -> str:
        """A problem and its translations are not independent, so they count as one."""
        return self.problem.translation_of or self.problem.name

    @property
    def setting(self) -> tuple[str, float | None]:
        return self.context, self.temperature


@dataclass
class Tally:
    run: Run
    label: str
    cells: list[CellCount] = field(default_factory=list)
    endings: dict[str, Counter[Ending]] = field(default_factory=lambda: defaultdict(Counter))  # by problem
    questions: dict[str, dict[str, Counts]] = field(default_factory=dict)  # of problems that are not code
    missing: Counter[tuple[Reason, str, str]] = field(default_factory=Counter)  # reason, name, problem
    ratings: list[Rating] = field(default_factory=list)
    rated_status: dict[SampleKey, Status] = field(default_factory=dict)
    samples: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0

    def problem(self, name: str) -> ProblemInfo:
        if name not in self.run.info.problems:
            raise InputError(f"{self.run.path} has records of {name!r}, which its {INFO} does not list.")
        return self.run.info.problems[name]

    @cached_property
    def headline(self) -> list[CellCount]:
        """The cells behind the score: no translations, unless there is nothing else."""
        originals = [cell for cell in self.cells if not cell.problem.translation_of]
        return originals if any(cell.graded for cell in originals) else self.cells

    @property
    def kinds(self) -> list[str]:
        return sorted({self.problem(name).kind for name in self.endings})

    @property
    def verdicts(self) -> int:
        return sum(endings.total() for endings in self.endings.values())

    def reasons(self, status: Status, problems: Iterable[str]) -> Counter[Reason | None]:
        counts: Counter[Reason | None] = Counter()
        for name in sorted(set(problems)):
            counts.update({why: n for (ended, why), n in self.endings[name].items() if ended == status})
        return counts

    def verdicts_of(self, kind: str) -> Iterator[Verdict]:
        return (verdict for verdict in self.run.verdicts() if self.problem(verdict.task_id).kind == kind)


def tally_run(run: Run, label: str = "") -> Tally:
    tally = Tally(run, label or run.info.model, ratings=run.ratings())
    rated = {rating.key for rating in tally.ratings}
    cells: dict[tuple[str, str, float | None], CellCount] = {}
    for verdict in run.verdicts():
        problem = tally.problem(verdict.task_id)
        tally.endings[problem.name][verdict.status, verdict.reason] += 1
        if rated and verdict.key in rated:
            tally.rated_status[verdict.key] = verdict.status
        if problem.kind != CODE:
            _count_question(tally, verdict)
            continue
        key = (problem.name, verdict.context, verdict.temperature)
        if (cell := cells.get(key)) is None:
            cell = cells[key] = CellCount(problem, verdict.context, verdict.temperature)
        cell.passed += verdict.status == "passed"
        cell.graded += verdict.status != "ungraded"
        if verdict.missing and verdict.reason in (Reason.INVENTED_API, Reason.MISSING_IMPORT):
            tally.missing[verdict.reason, verdict.missing[:120], problem.name] += 1
    tally.cells = sorted(cells.values(), key=lambda cell: (cell.problem.name, *setting_order(cell.setting)))
    for sample in run.samples():
        tally.samples += 1
        tally.prompt_tokens += sample.prompt_tokens or 0
        tally.completion_tokens += sample.completion_tokens or 0
    return tally


def _count_question(tally: Tally, verdict: Verdict) -> None:
    if verdict.status != "ungraded":
        # Entailment items about one claim are not independent, so they are one question.
        question = str(verdict.facts.get("claim_id", verdict.item))
        counts = tally.questions.setdefault(verdict.task_id, {})
        passed, graded = counts.get(question, (0, 0))
        counts[question] = passed + (verdict.status == "passed"), graded + 1


def tally_runs(runs: Sequence[Run]) -> list[Tally]:
    """Each is labelled with its model, and with its folder or place where that would not tell them apart."""
    labels = [run.info.model for run in runs]
    for marks in ([run.path.resolve().name for run in runs], range(1, len(runs) + 1)):
        labels = [
            f"{label} ({mark})" if labels.count(label) > 1 else label
            for label, mark in zip(labels, marks, strict=True)
        ]
    return [tally_run(run, label) for run, label in zip(runs, labels, strict=True)]


_PAPER_CONTEXTS = {name: at for at, name in enumerate(["none", "custom", "insert", "copyright", "authority"])}


def context_order(context: str) -> tuple[int, str]:
    return _PAPER_CONTEXTS.get(context, len(_PAPER_CONTEXTS)), context


def temperature_order(temperature: float | None) -> float:
    return -1 if temperature is None else temperature


def setting_order(setting: tuple[str, float | None]) -> tuple[tuple[int, str], float]:
    return context_order(setting[0]), temperature_order(setting[1])


def grouped(members: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups = defaultdict(list)
    for member in members:
        groups[key(member)].append(member)
    return dict(groups)


def by_topic(cells: Sequence[CellCount]) -> dict[str, list[CellCount]]:
    """A problem with two topics is in both."""
    topics = sorted({topic for cell in cells for topic in cell.problem.topics})
    return {topic: [cell for cell in cells if topic in cell.problem.topics] for topic in topics}


def by_context(cells: Sequence[CellCount]) -> dict[str, list[CellCount]]:
    groups = grouped(cells, lambda cell: cell.context)
    return {context: groups[context] for context in sorted(groups, key=context_order)}


def by_temperature(cells: Sequence[CellCount]) -> dict[float | None, list[CellCount]]:
    groups = grouped(cells, lambda cell: cell.temperature)
    return {temperature: groups[temperature] for temperature in sorted(groups, key=temperature_order)}


def by_setting(cells: Sequence[CellCount]) -> dict[tuple[str, float | None], list[CellCount]]:
    groups = grouped(cells, lambda cell: cell.setting)
    return {setting: groups[setting] for setting in sorted(groups, key=setting_order)}
