"""`eval`: sample a model, and grade as the samples come."""

import platform
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from fumehood.grading.pool import Pool
from fumehood.machine import can_run_sandboxes
from fumehood.models.base import Model
from fumehood.models.specs import open_model
from fumehood.problems.catalog import all_problems
from fumehood.release import VERSION
from fumehood.runner.generation import Generation
from fumehood.runner.judging import Judging
from fumehood.runner.pipeline import Pipeline
from fumehood.runner.plan import Plan, Request, Selection, by_name
from fumehood.runner.settings import Settings, identity, require_same
from fumehood.runs.folder import INFO, Run, load_run
from fumehood.runs.records import RunInfo, SampleKey
from fumehood.runs.writer import open_writer
from fumehood.terminal import progress_bars


def versions() -> dict[str, str]:
    return {"fumehood": VERSION, "python": platform.python_version()}


def run_evaluation(
    settings: Settings, out: Path, open_pool: Callable[[], Pool] | None, progress: bool
) -> Run:
    """Without `open_pool` it only generates."""
    selection = Selection(settings)
    if open_pool and not can_run_sandboxes() and any(problem.needs_sandbox for problem in selection.problems):
        open_pool()  # unless a cluster grades, this says what works here, before a model is fetched
    with closing(open_model(settings.model, settings.model_options)) as model:
        plan = Plan(selection, model)
        wanted = _describe(settings, model)
        with open_writer(out, wanted) as writer:
            stored = _resumable_keys(writer.run, wanted, plan)
            before = writer.run.info
            problems = by_name(plan.problems)
            if earlier := {key.task_id for key in stored} - problems.keys():
                problems |= by_name(
                    [p for p in all_problems(settings.problem_options) if p.info.name in earlier]
                )
            # The sandbox is probed before any sample is paid for.
            judging = Judging(problems, open_pool, settings.seed) if open_pool else None
            writer.update(
                model=wanted.model,
                model_details=wanted.model_details,
                settings=wanted.settings,
                versions=wanted.versions,
                problems=(before.problems if stored else {}) | {name: p.info for name, p in problems.items()},
                not_applicable=tuple(
                    dict.fromkeys([*(before.not_applicable if stored else ()), *plan.not_applicable])
                ),
            )
            expected = sum(len(request.draws) for request in plan.requests(stored))
            with progress_bars(progress) as bars:
                pipeline = Pipeline(writer, judging, bars, expected=expected)
                with Generation(model, plan.requests(stored), writer, pipeline.on_stored, pipeline.on_error):
                    pipeline.run()
            return writer.run


def remaining_requests(settings: Settings, out: Path) -> tuple[list[Request], list[str]]:
    """What `run_evaluation` would send, and the contexts that it would leave out."""
    selection = Selection(settings)
    with closing(open_model(settings.model, settings.model_options)) as model:
        plan = Plan(selection, model)
        stored = (
            _resumable_keys(load_run(out), _describe(settings, model), plan)
            if (out / INFO).exists()
            else set()
        )
        return list(plan.requests(stored)), plan.not_applicable


def _describe(settings: Settings, model: Model) -> RunInfo:
    info = RunInfo(
        model=settings.model, model_details=model.details(), settings=settings.stored(), versions=versions()
    )
    return RunInfo.model_validate_json(info.model_dump_json())  # as it would be read back, to compare


def _resumable_keys(run: Run, wanted: RunInfo, plan: Plan) -> set[SampleKey]:
    # A run with no sample yet, such as one that a server refused, can be mended in place.
    if next(run.samples(), None):
        stored, asked = (
            identity(info.model, info.model_details, info.settings) for info in (run.info, wanted)
        )
        require_same(stored, asked, run.path)
    return plan.keys_stored_in(run)
