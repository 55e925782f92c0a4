"""`fumehood list`."""

import json
from typing import Annotated

import typer

from fumehood.cli.options import Suite


def list_problems(
    suite: Suite = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON array, with each prompt.")] = False,
) -> None:
    """List the problems, with their topics and difficulty."""
    from fumehood.problems.catalog import all_problems
    from fumehood.problems.options import ProblemOptions
    from fumehood.terminal import say

    infos = [problem.info for problem in all_problems(ProblemOptions(suite=suite))]
    if as_json:
        print(json.dumps([info.model_dump(mode="json") for info in infos], indent=2))
        return
    rows = [("Problem", "Kind", "Difficulty", "Topics", "Notes")]
    for info in infos:
        notes = ["expert rating"] * info.expert + ["self-reported"] * info.self_reported
        rows.append((info.name, info.kind, info.difficulty or "", ", ".join(info.topics), ", ".join(notes)))
    # Padded by hand, since a table that fits the terminal would cut the names that people copy.
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    say("\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows))
    translations = sum(info.translation_of is not None for info in infos)
    say(f"\nProblems: {len(infos) - translations}." + f" Translations: {translations}." * bool(translations))
