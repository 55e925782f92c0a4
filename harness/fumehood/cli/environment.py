"""`fumehood environment`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from fumehood.cli.options import flag

app = typer.Typer(
    help="Build the June 2021 environment, or carry it to an offline machine.", no_args_is_help=True
)


@app.command()
def build() -> None:
    """Build the environment unless it is cached, and say where it is."""
    from fumehood.environment.store import ensure_environment
    from fumehood.terminal import say

    say(str(ensure_environment()))


@app.command()
def export(file: Path) -> None:
    """Write the environment to one file, and print the digest that `import` asks for."""
    from fumehood.environment.archive import export_environment
    from fumehood.terminal import say

    sha256 = export_environment(file)
    say(f"Wrote {file}. On the other machine:")
    say(f"fumehood environment import {shlex.quote(file.name)} --sha256 {sha256}")


@app.command("import")
def import_(file: Path, sha256: Annotated[str, flag("The digest that `export` printed.", "HEX")]) -> None:
    """Verify an exported environment and put it in the cache."""
    from fumehood.environment.archive import import_environment
    from fumehood.environment.store import environment_folder
    from fumehood.terminal import say

    was_cached = environment_folder().is_dir()
    folder = import_environment(file, sha256)
    if was_cached:  # sandboxes may be running on it
        say(f"The file is sound, but nothing was unpacked: {folder} exists, and was not examined.")
        say("To replace it, delete it and import again.")
    else:
        say(f"Verified. The environment is in {folder}")
