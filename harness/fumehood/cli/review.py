"""`fumehood review`."""

from pathlib import Path
from typing import Annotated

import typer

from fumehood.cli.options import comma_list


def review(
    runs: Annotated[
        list[Path], typer.Argument(metavar="RUN...", help="Run folders, whose answers are mixed.")
    ],
    every_problem: Annotated[
        bool, typer.Option("--all", help="Every code problem, not only those marked expert.")
    ] = False,
    contexts: Annotated[str, typer.Option(metavar="A,B", help="Only answers in these contexts.")] = "",
    temperatures: Annotated[
        str, typer.Option(metavar="T,T", help="Only answers at these temperatures.")
    ] = "",
    k: Annotated[int | None, typer.Option("-k", min=1, help="Only the first k samples of each cell.")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
) -> None:
    """Serve a local page on which people rate answers, blind to model and verdict."""
    from fumehood.errors import InputError
    from fumehood.report.blocks import counted
    from fumehood.review.desk import open_desk
    from fumehood.review.selection import Selection
    from fumehood.review.server import serve
    from fumehood.runs.folder import load_run
    from fumehood.terminal import note, say

    try:
        numbers = [float(text) for text in comma_list(temperatures) or ()]
    except ValueError:
        raise InputError(
            f"--temperatures takes numbers such as 0.2,0.5, not {temperatures[:80]!r}."
        ) from None
    selection = Selection(every_problem, comma_list(contexts) or (), numbers, k)
    loaded = [load_run(path) for path in runs]
    selection.check(loaded)

    with open_desk(loaded, selection) as desk:
        if not all(run.info.finished for run in loaded):
            note("A run is unfinished. Answers that are graded from now on are shown after a restart.")

        def announce(link: str) -> None:
            say(f"{counted(len(desk), 'answer')} to rate at {link}")
            note("Every rating is saved at once. Press Ctrl-C to stop.")

        serve(desk, port, announce)
