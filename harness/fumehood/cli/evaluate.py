"""`fumehood eval` and `fumehood grade`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from fumehood.cli.options import (
    ClusterFlags,
    ModelFlags,
    ProblemFlags,
    SandboxFlags,
    comma_list,
    expand_flags,
    flag,
)
from fumehood.errors import InputError, validated

if TYPE_CHECKING:
    from fumehood.runner.settings import Settings
    from fumehood.runs.folder import Run


@expand_flags
def evaluate(
    *,
    model: Annotated[
        str, flag("hf:REPO_OR_FOLDER, openai:NAME, openai-completions:NAME or reference.", "SPEC")
    ],
    out: Annotated[
        Path | None, flag("The run folder. Default: one in runs/, named for this command.", "RUN")
    ] = None,
    contexts: Annotated[
        str | None, flag("none, custom, insert, copyright, authority, or a file. Default: custom.", "A,B")
    ] = None,
    temperatures: Annotated[
        str | None, flag("Default: 0.05,0.2,0.5 for code, else 0. The word `default` sends none.", "T,...")
    ] = None,
    k: Annotated[
        int | None, flag("Samples at each temperature. Default: 5 for code, else 1.", "N", "-k")
    ] = None,
    max_tokens: Annotated[int | None, flag("The longest reply. Default: as the problem suits.", "N")] = None,
    seed: Annotated[int, flag("Seeds sampling and grading. Default: 0.", "N")] = 0,
    generate_only: Annotated[
        bool, flag("Store samples for `grade RUN`, with no sandbox.", None, "--generate-only")
    ] = False,
    dry_run: Annotated[
        bool, flag("Show the prompts and count the requests; send none.", None, "--dry-run")
    ] = False,
    problem_flags: ProblemFlags,
    model_flags: ModelFlags,
    sandbox_flags: SandboxFlags,
    cluster_flags: ClusterFlags,
) -> None:
    """Sample a model and grade its answers. The same command again resumes."""
    from fumehood import api
    from fumehood.runner.settings import Settings
    from fumehood.terminal import say

    listed = comma_list(temperatures)
    settings = validated(
        Settings,
        model=model,
        contexts=comma_list(contexts),
        temperatures=listed and [None if word.lower() == "default" else word for word in listed],
        k=k,
        max_tokens=max_tokens,
        seed=seed,
        model_options=model_flags.options(),
        problem_options=problem_flags.options(),
    )
    sandbox = sandbox_flags.options(**vars(cluster_flags))
    if dry_run:
        _show_requests(settings, out or settings.default_folder())
        return
    arguments = dict(settings)
    run = api.evaluate(
        problems=arguments.pop("problem_options"),
        **arguments,
        out=out,
        sandbox=sandbox,
        generate_only=generate_only,
        progress=True,
    )
    _summarise(run)
    say(f"To grade it: fumehood grade {run.path}" if generate_only else f"Report: {run.path / 'report.html'}")


@expand_flags
def grade(
    *,
    samples: Annotated[
        Path, Argument(metavar="SAMPLES.jsonl|RUN", help="Answers, or a run to grade in place.")
    ],
    out: Annotated[Path | None, flag("The run folder for a samples file.", "RUN")] = None,
    seed: Annotated[
        int | None, flag("Seeds the answers and checks of a samples file. Default: 0.", "N")
    ] = None,
    problem_flags: ProblemFlags,
    sandbox_flags: SandboxFlags,
    cluster_flags: ClusterFlags,
) -> None:
    """Grade answers made elsewhere, or a stored run. No new sample is drawn."""
    from fumehood import api
    from fumehood.terminal import say

    if problem_flags.problems or problem_flags.topics:
        raise InputError("grade takes every row that it is given, so --problems and --topics do not apply.")
    sandbox = sandbox_flags.options(**vars(cluster_flags))
    run = api.grade(
        samples, out=out, problems=problem_flags.options(), seed=seed, sandbox=sandbox, progress=True
    )
    _summarise(run)
    say(f"For a web page: fumehood report {run.path}")


def _summarise(run: "Run") -> None:
    from fumehood.report.terminal import print_summary
    from fumehood.terminal import say

    print_summary(run)
    say(f"\nRun folder: {run.path}")


def _show_requests(settings: "Settings", out: Path) -> None:
    from fumehood.runner.evaluation import remaining_requests
    from fumehood.terminal import say

    requests, not_applicable = remaining_requests(settings, out)
    prompts = {id(request.prompt): request.prompt for request in requests}.values()
    for prompt in prompts:
        say(f"--- {' '.join(filter(None, [prompt.task_id, prompt.item, prompt.context]))} ({prompt.form})")
        say(prompt.text + (f"[insert]{prompt.suffix}" if prompt.form == "infill" else ""))
    if not_applicable:
        say(f"\nNot applicable to this model: {', '.join(not_applicable)}")
    samples = sum(len(request.draws) for request in requests)
    tokens = sum(len(request.draws) * request.max_tokens for request in requests)
    say(f"\nPrompts: {len(prompts):,}. Requests: {len(requests):,}. Samples: {samples:,}.")
    say(f"At most {tokens:,} completion tokens. No prompt was sent; the run would be in {out}.")
