"""`fumehood check` and `fumehood new`."""

from pathlib import Path
from shlex import quote
from typing import Annotated

import typer

from fumehood.cli.options import SandboxFlags, expand_flags


@expand_flags
def check(
    sandbox: SandboxFlags,
    folders: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[DIR]...", help="Problem folders, or folders of them. Default: the bundled set."
        ),
    ] = None,
    all_mutants: Annotated[
        bool, typer.Option("--all-mutants", help="Try every mutant of a long reference, not a fixed sample.")
    ] = False,
) -> None:
    """Check that right answers pass a problem, and that wrong, trivial and mutated ones fail."""
    from fumehood import paths
    from fumehood.errors import InputError
    from fumehood.gate.findings import LIBRARY_FLOOR, describe, summarize
    from fumehood.gate.schedule import check_folders
    from fumehood.problems.code.folder import problem_folders
    from fumehood.terminal import say

    found: dict[Path, Path] = {}
    for suite in folders or [paths.PROBLEMS]:
        if not (inside := problem_folders(suite)):
            raise InputError(f"{suite}: there is no problem folder here. `fumehood new NAME` writes one.")
        found.update({path.resolve(): path for path in inside})
    everything = []
    for findings in check_folders(found.values(), sandbox.options(), all_mutants):
        everything.append(findings)
        say("\n".join(describe(findings)))
    summary, is_sound = summarize(everything, floor=0 if folders else LIBRARY_FLOOR)
    say(f"\n{summary}")
    if not is_sound:
        raise typer.Exit(1)


def new(
    name: Annotated[
        str,
        typer.Argument(metavar="NAME", help="The folder to make: in ./problems if that exists, or a path."),
    ],
) -> None:
    """Write a problem folder that passes `check`, to be edited into your own."""
    from fumehood.gate.template import write_template
    from fumehood.terminal import say

    is_bare_name = Path(name).name == name
    folder = Path("problems", name) if is_bare_name and Path("problems").is_dir() else Path(name)
    write_template(folder)
    say(f"Wrote {folder}. Edit its files, then run: fumehood check {quote(str(folder))}")
