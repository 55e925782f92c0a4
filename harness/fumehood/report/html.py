"""The report as one web page that works offline."""

import base64
import json
import os
from collections.abc import Sequence
from pathlib import Path

from fumehood.report import labels, overview
from fumehood.report.blocks import Figure, Section, Table, cell_text
from fumehood.report.browser import SampleBrowser
from fumehood.report.contents import report_sections
from fumehood.report.files import replacing
from fumehood.report.pages import page_template
from fumehood.report.plots import render
from fumehood.runs.folder import Run
from fumehood.runs.records import RunInfo
from fumehood.scores.estimate import Estimate
from fumehood.scores.tally import Tally, tally_runs

_HALF_PAGE_CHARACTERS = 66
_HALF_PAGE_INCHES = 6.5


def write_report(runs: Sequence[Run], path: str | os.PathLike[str]) -> None:
    tallies = tally_runs(runs)
    write_page(tallies, report_sections(tallies), Path(path))


def write_page(tallies: Sequence[Tally], sections: Sequence[Section], path: Path) -> None:
    pieces = page_template("fumehood.report", "report").generate(
        tallies=tallies,
        sections=sections,
        browser=SampleBrowser(tallies),
        overview=overview,
        self_reported=lambda tally: any(cell.problem.self_reported for cell in tally.cells),
        mark_note=labels.SELF_REPORTED,
        provenance=_provenance,
        cell_text=cell_text,
        is_estimate=lambda cell: isinstance(cell, Estimate),
        is_table=lambda block: isinstance(block, Table),
        is_wide=_is_wide,
        svg=lambda figure: base64.b64encode(render(figure, "svg")).decode(),
    )
    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(pieces)


def _is_wide(block: Table | Figure, section: Section) -> bool:
    """Whether a block takes both columns: it needs them, or would have nothing beside it."""
    narrow = [other for other in section.blocks if not isinstance(other, str) and not _needs_width(other)]
    return len(narrow) < 2 or _needs_width(block)


def _needs_width(block: Table | Figure) -> bool:
    if isinstance(block, Figure):
        return block.size[0] > _HALF_PAGE_INCHES
    widths = (
        max([min(len(name), 12), *(min(len(cell_text(row[at])), 28) for row in block.rows)]) + 2
        for at, name in enumerate(block.columns)
    )
    return sum(widths) > _HALF_PAGE_CHARACTERS


def _provenance(info: RunInfo) -> dict[str, str]:
    groups = {
        "Model details": info.model_details,
        "Settings": {name: _without_folders(name, value) for name, value in info.settings.items()},
        "Limits": info.limits,
        "Versions": info.versions,
    }
    listed = {
        name: ", ".join(f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in group.items())
        for name, group in groups.items()
    }
    rows = {"Model": info.model, "Created": info.created, "Environment": info.environment, **listed}
    return {name: text for name, text in rows.items() if text}


def _without_folders(name: str, value: object) -> object:
    """People publish the page, and a path says who they are."""
    return (
        Path(value).name
        if name in ("suite", "data", "paraphrases", "template") and isinstance(value, str)
        else value
    )
