"""The `fumehood` command."""

import signal
import sys

import typer

from fumehood.cli import check, listing
from fumehood.errors import FumehoodError

# Plain help, since drawing it with rich would take longer than everything else in --help.
app = typer.Typer(
    help="Measure how much chemistry a language model knows, with its code in a sandbox.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.command("list")(listing.list_problems)
app.command("check")(check.check)
app.command("new")(check.new)


def main() -> None:
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # so that sandboxes are closed
    try:
        app()
    except (FumehoodError, OSError) as error:
        from fumehood.terminal import note

        note(f"Error: {error}")
        sys.exit(getattr(error, "exit_status", 1))
