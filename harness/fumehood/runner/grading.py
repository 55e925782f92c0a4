"""`grade`: a samples file into a run folder, or a run folder again."""

from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryFile

from fumehood.errors import InputError
from fumehood.grading.pool import Pool
from fumehood.problems.catalog import all_problems
from fumehood.problems.options import ProblemOptions
from fumehood.runner.evaluation import versions
from fumehood.runner.judging import Judging
from fumehood.runner.pipeline import Pipeline
from fumehood.runner.plan import by_name
from fumehood.runner.rows import RowReader, read_rows
from fumehood.runner.settings import stored_problem_options
from fumehood.runs.folder import Run, load_run
from fumehood.runs.records import RunInfo, Sample
from fumehood.runs.writer import RunWriter, open_writer
from fumehood.terminal import progress_bars


def grade_file(
    file: Path, out: Path, options: ProblemOptions, seed: int, open_pool: Callable[[], Pool], progress: bool
) -> Run:
    suite = by_name(all_problems(options))
    # Every row is checked before anything is stored. The copy lets the file be a pipe, or change meanwhile.
    with TemporaryFile() as checked:
        problems = {}
        for sample in RowReader(suite).samples(read_rows(file)):
            problems[sample.task_id] = suite[sample.task_id]
            checked.write(sample.model_dump_json().encode() + b"\n")
        if not problems:
            raise InputError(f"{file} holds no rows.")
        checked.seek(0)
        samples = map(Sample.model_validate_json, checked)

        with open_writer(out, RunInfo(model=file.name, versions=versions())) as writer:
            _skip_stored(samples, writer.run, file)
            judging = Judging(problems, open_pool, seed)
            writer.update(
                settings=writer.run.info.settings | stored_problem_options(options) | {"seed": seed},
                problems=writer.run.info.problems
                | {name: problem.info for name, problem in problems.items()},
                finished=False,
            )
            while batch := list(islice(samples, 256)):
                writer.add_samples(batch)
            return _grade_stored(writer, judging, progress)


def grade_run(folder: Path, options: ProblemOptions, open_pool: Callable[[], Pool], progress: bool) -> Run:
    """Grade what has no verdict from today's checks. `options` overrides the run's own."""
    with open_writer(folder, load_run(folder).info) as writer:
        info = writer.run.info
        stored = {name: value for name, value in info.settings.items() if name in ProblemOptions.model_fields}
        # Its server is not stored, and a run folder must not choose which model is paid for.
        if stored.get("repair_model") and not options.repair_model:
            raise InputError(
                f"This run uses the repair model {stored['repair_model']}. "
                "Name it with --repair-model, and its server with --repair-base-url."
            )
        options = ProblemOptions(**stored | options.model_dump(exclude_unset=True))
        if options.suite and not options.suite.exists():
            raise InputError(
                f"This run's problems were in {options.suite}, which is not here. Name them with --suite."
            )
        suite = by_name(all_problems(options))
        names = {sample.task_id for sample in writer.run.samples()}
        if absent := sorted(names - suite.keys()):
            raise InputError(
                f"{folder} has samples of {absent[0]}, which this suite lacks. Name one with --suite."
            )
        judging = Judging(
            {name: suite[name] for name in sorted(names)}, open_pool, info.settings.get("seed", 0)
        )
        return _grade_stored(writer, judging, progress, planned=info.planned)


def _skip_stored(samples: Iterator[Sample], run: Run, file: Path) -> None:
    for number, stored in enumerate(run.samples(), 1):
        if next(samples, None) != stored:
            raise InputError(
                f"{run.path} holds other samples: its sample {number}, of {stored.task_id}, is not "
                f"row {number} of {file}. Rows may only be added at the end. Choose another --out."
            )


def _grade_stored(writer: RunWriter, judging: Judging, progress: bool, planned: int = 0) -> Run:
    with progress_bars(progress) as bars:
        Pipeline(writer, judging, bars, planned=planned).run()
    return writer.run
