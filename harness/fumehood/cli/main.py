"""The `fumehood` command."""

import io
import signal
import sys
from typing import Annotated

import typer

from fumehood.cli import check, doctor, entailment, environment, evaluate, listing, report, review
from fumehood.errors import FumehoodError

# Plain help, since drawing it with rich would take longer than everything else in --help.
app = typer.Typer(
    help="Measure how much chemistry a language model knows, with its code in a sandbox.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.command("eval")(evaluate.evaluate)
app.command("grade")(evaluate.grade)
app.command("list")(listing.list_problems)
app.command("check")(check.check)
app.command("new")(check.new)
app.command("report")(report.report)
app.command("compare")(report.compare)
app.command("review")(review.review)
app.command("doctor")(doctor.doctor)
app.add_typer(entailment.app, name="entailment")
app.add_typer(environment.app, name="environment")


def _show_version(asked: bool) -> None:
    if asked:
        from fumehood.release import VERSION

        print(f"fumehood {VERSION}")
        raise typer.Exit


@app.callback()
def _common_flags(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def main() -> None:
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # so that sandboxes are closed
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app()
    except (FumehoodError, OSError) as error:
        from fumehood.terminal import note

        note(f"Error: {error}")
        sys.exit(getattr(error, "exit_status", 1))
