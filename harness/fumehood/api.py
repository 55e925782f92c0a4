"""The functions that the command line is made of."""

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path

from fumehood.errors import InputError, validated
from fumehood.models.base import ModelOptions
from fumehood.problems.catalog import all_problems
from fumehood.problems.options import ProblemOptions
from fumehood.runner.evaluation import run_evaluation
from fumehood.runner.grading import grade_file, grade_run
from fumehood.runner.judging import Judging
from fumehood.runner.plan import by_name
from fumehood.runner.pools import shared_pool
from fumehood.runner.rows import RowReader
from fumehood.runner.settings import Settings
from fumehood.runs.folder import Run
from fumehood.runs.records import Verdict
from fumehood.sandbox.options import SandboxOptions
from fumehood.terminal import note

PathLike = str | os.PathLike[str]


def evaluate(
    model: str,
    *,
    out: PathLike | None = None,
    problems: ProblemOptions | None = None,
    contexts: Sequence[str] = ("custom",),
    temperatures: Sequence[float | None] | None = None,
    k: int | None = None,
    max_tokens: int | None = None,
    seed: int = 0,
    model_options: ModelOptions | None = None,
    sandbox: SandboxOptions | None = None,
    generate_only: bool = False,
    progress: bool = False,
) -> Run:
    """Sample a model and grade its answers, as `fumehood eval` does. The same call again resumes."""
    settings = validated(
        Settings,
        model=model,
        contexts=contexts,
        temperatures=temperatures,
        k=k,
        max_tokens=max_tokens,
        seed=seed,
        model_options=model_options,
        problem_options=problems,
    )
    open_pool = None if generate_only else partial(shared_pool, sandbox or SandboxOptions(), progress)
    folder = Path(out or settings.default_folder())
    if progress and not out:
        _mention_earlier_runs(folder)
    run = run_evaluation(settings, folder, open_pool, progress)
    if not generate_only:
        _write_page(run)
    return run


def grade(
    samples: PathLike,
    *,
    out: PathLike | None = None,
    problems: ProblemOptions | None = None,
    seed: int | None = None,
    sandbox: SandboxOptions | None = None,
    progress: bool = False,
) -> Run:
    """Grade a samples file into `out`, or a run folder in place, as `fumehood grade` does."""
    source, options = Path(samples), problems or ProblemOptions()
    open_pool = partial(shared_pool, sandbox or SandboxOptions(), progress)
    if not source.is_dir():
        if out is None:
            raise InputError(
                f"{source} is not a run folder. For a samples file, name a run folder with --out."
            )
        run = grade_file(source, Path(out), options, seed or 0, open_pool, progress)
    elif seed is not None or (out is not None and Path(out).resolve() != source.resolve()):
        raise InputError(
            f"A run folder is graded in place, with its seed. For a copy, grade {source / 'samples.jsonl'}."
        )
    else:
        run = grade_run(source, options, open_pool, progress)
    if (run.path / "report.html").exists():  # it would show the old score
        _write_page(run)
    return run


def _mention_earlier_runs(folder: Path) -> None:
    """A changed command gets a new folder, and would pay again for samples that an old one holds."""
    earlier = sorted(folder.parent.glob(f"{folder.name.rpartition('-')[0]}-??????"), key=os.path.getmtime)
    if earlier and not folder.exists():
        note(f"Starting a new run in {folder}. To extend the last one instead, add --out {earlier[-1]}.")


def _write_page(run: Run) -> None:
    from fumehood.report.html import write_report  # it brings matplotlib

    write_report([run], run.path / "report.html")


class Grader:
    """Verdicts for answers in memory, with no run folder: a reward function. Threads may share one."""

    def __init__(
        self, problems: ProblemOptions | None = None, *, sandbox: SandboxOptions | None = None, seed: int = 0
    ) -> None:
        self._problems = by_name(all_problems(problems or ProblemOptions()))
        self._rows = RowReader(self._problems)
        self._open_pool = partial(shared_pool, sandbox or SandboxOptions())
        self._seed = seed

    def grade(self, rows: Iterable[Mapping[str, object]]) -> list[Verdict]:
        """One verdict for each row, in order. Rows are as in a samples file."""
        samples = list(self._rows.samples((f"row {number}", row) for number, row in enumerate(rows, 1)))
        problems = {sample.task_id: self._problems[sample.task_id] for sample in samples}
        judging = Judging(problems, self._open_pool, self._seed)
        grouped = sorted(samples, key=lambda sample: (problems[sample.task_id].group, sample.task_id))
        started = {sample.key: judging.start(sample) for sample in grouped}
        return [judging.finish(sample, started[sample.key])[0] for sample in samples]
