"""`fumehood report` and `fumehood compare`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from fumehood.cli.options import comma_list, flag


class FigureFormat(StrEnum):
    SVG = "svg"
    PDF = "pdf"


def report(
    runs: Annotated[list[Path], typer.Argument(metavar="RUN...", help="One or more run folders.")],
    html: Annotated[Path | None, flag("The web page. With no other output: report.html.", "FILE")] = None,
    csv: Annotated[Path | None, flag("Every sample with its verdict.", "FILE")] = None,
    scores_csv: Annotated[Path | None, flag("Every number in the report's tables.", "FILE")] = None,
    ratings_csv: Annotated[Path | None, flag("Every rating, under pseudonyms.", "FILE")] = None,
    markdown: Annotated[Path | None, flag("The report's tables.", "FILE")] = None,
    figures: Annotated[Path | None, flag("The report's figures.", "DIR")] = None,
    figure_format: Annotated[FigureFormat, typer.Option(case_sensitive=False)] = FigureFormat.SVG,
) -> None:
    """Show the scores of runs, and write them as a web page or for a manuscript."""
    from fumehood.report import exports
    from fumehood.report.contents import report_sections
    from fumehood.report.files import check_targets
    from fumehood.report.html import write_page
    from fumehood.report.terminal import print_tally
    from fumehood.runs.folder import load_run
    from fumehood.scores.tally import tally_runs
    from fumehood.terminal import say

    loaded = [load_run(path) for path in runs]
    if not any([html, csv, scores_csv, ratings_csv, markdown, figures]):
        html = (runs[0] if len(runs) == 1 else Path()) / "report.html"
    written = [path for path in (html, csv, scores_csv, ratings_csv, markdown) if path]
    check_targets(written)

    tallies = tally_runs(loaded)
    sections = report_sections(tallies)
    if html:
        write_page(tallies, sections, html)
    if csv:
        exports.write_samples_csv(tallies, csv)
    if scores_csv:
        exports.write_scores_csv(sections, scores_csv)
    if ratings_csv:
        exports.write_ratings_csv(tallies, ratings_csv)
    if markdown:
        exports.write_markdown(tallies, sections, markdown)
    if figures:
        written += exports.write_figures(sections, figures, figure_format.value)

    for tally in tallies:
        print_tally(tally)
    say()
    say("\n".join(f"Wrote {path}" for path in written) or "This report has no figures.")


def compare(
    first: Annotated[Path, typer.Argument(metavar="A", help="A run folder.")],
    second: Annotated[
        Path | None, typer.Argument(metavar="[B]", help="Another. Without it, A's contexts are compared.")
    ] = None,
    contexts: Annotated[
        str, typer.Option(metavar="A,B", help="With one run: the baseline context, then the others.")
    ] = "",
) -> None:
    """Say whether two runs, or the contexts of one, differ by more than chance."""
    from fumehood.errors import InputError
    from fumehood.report.comparison import compare_contexts, compare_runs
    from fumehood.report.terminal import print_sections
    from fumehood.runs.folder import load_run
    from fumehood.scores.tally import tally_run, tally_runs

    if second is None:
        print_sections(compare_contexts(tally_run(load_run(first)), comma_list(contexts) or ()))
    elif contexts:
        raise InputError("--contexts compares the contexts of one run. Give one run, or leave it out.")
    elif sections := compare_runs(*tally_runs([load_run(first), load_run(second)])):
        print_sections(sections)
    else:
        raise InputError(f"{first} and {second} have no graded problem in common.")
