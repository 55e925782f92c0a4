"""Files for a spreadsheet or a manuscript."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from fumehood.report import overview
from fumehood.report.answers import answers
from fumehood.report.blocks import Figure, Section, Table, cell_text
from fumehood.report.files import replacing
from fumehood.report.plots import render
from fumehood.runs.records import SampleKey
from fumehood.scores.estimate import Estimate
from fumehood.scores.ratings import is_correct, pseudonyms
from fumehood.scores.tally import Tally
from fumehood.terminal import printable

_FORMULA = re.compile(r"\s*[-=+@－＝＋＠]|\t")
_LONGEST_CELL = 32_000  # Excel spills a longer one into other cells, where its rest could be a formula
_MARKDOWN = re.compile(r"[\\`*\[\]|~$#]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.")


def write_samples_csv(tallies: Sequence[Tally], path: Path) -> None:
    about = ["kind", "topics", "difficulty", "language", "self_reported"]
    found = ["status", "reason", "check", "missing", "detail", "program"]

    def rows() -> Iterator[list[object]]:
        for tally in tallies:
            for sample, verdict in answers(tally.run):
                info = tally.problem(sample.task_id)
                yield [
                    tally.label,
                    *sample.key,
                    *(info.kind, " ".join(info.topics), info.difficulty, info.language, info.self_reported),
                    *(getattr(verdict, name) if verdict else None for name in found),
                    sample.reply,
                ]

    _write_csv(path, ["model", *SampleKey._fields, *about, *found, "reply"], rows())


def write_ratings_csv(tallies: Sequence[Tally], path: Path) -> None:
    names = pseudonyms(tallies)
    rows = (
        [
            tally.label,
            *each.key,
            names[each.rater],
            each.difficulty,
            each.quality,
            is_correct(each),
            each.comment,
        ]
        for tally in tallies
        for each in tally.ratings
    )
    _write_csv(
        path, ["model", *SampleKey._fields, "rater", "difficulty", "quality", "correct", "comment"], rows
    )


def write_scores_csv(sections: Sequence[Section], path: Path) -> None:
    """Every cell of every table, one to a row, unrounded."""
    rows = (
        [section.title, table.title, row[0], column]
        + ([cell.value, cell.low, cell.high] if isinstance(cell, Estimate) else [cell, None, None])
        for section in sections
        for table in section.blocks
        if isinstance(table, Table)
        for row in table.rows
        for column, cell in zip(table.columns[1:], row[1:], strict=True)
    )
    _write_csv(path, ["section", "table", "row", "column", "value", "low", "high"], rows)


def write_markdown(tallies: Sequence[Tally], sections: Sequence[Section], path: Path) -> None:
    paragraphs = ["# fumehood report"]
    for tally in tallies:
        score = overview.score(tally)
        texts = [
            overview.unfinished(tally),
            f"{overview.score_name(tally)}: {score}. {overview.basis(tally)}" if score else "",
            *(f"{name}: {text}." for name, text in overview.remarks(tally)),
        ]
        paragraphs += [f"## {markdown_text(tally.label)}", *map(markdown_text, filter(None, texts))]
    for section in sections:
        paragraphs.append(f"## {markdown_text(section.title)}")
        for block in section.blocks:
            if isinstance(block, str):
                paragraphs.append(markdown_text(block))
            elif isinstance(block, Table):
                paragraphs += [f"### {markdown_text(block.title)}", _markdown_table(block)]
                paragraphs += [markdown_text(block.note)] if block.note else []
    with replacing(path) as draft:
        draft.write_text("\n\n".join(paragraphs) + "\n", encoding="utf-8")


def write_figures(sections: Sequence[Section], folder: Path, file_format: str) -> list[Path]:
    seen: Counter[str] = Counter()
    paths = []
    for figure in (block for section in sections for block in section.blocks if isinstance(block, Figure)):
        stem = re.sub(r"[^\w-]+", "-", figure.name)
        seen[stem] += 1
        paths.append(folder / f"{stem}{'' if seen[stem] == 1 else f'-{seen[stem]}'}.{file_format}")
        with replacing(paths[-1]) as draft:
            draft.write_bytes(render(figure, file_format))
    return paths


def spreadsheet_text(text: str) -> str:
    text = printable(text.replace("\r\n", "\n"))
    if len(text) > _LONGEST_CELL // 2 and len(encoded := text.encode("utf-16-le")) > 2 * _LONGEST_CELL:
        text = encoded[: 2 * _LONGEST_CELL].decode("utf-16-le", "ignore") + " [cut]"
    return f"'{text}" if _FORMULA.match(text) else text


def markdown_text(text: str) -> str:
    escaped = _MARKDOWN.sub(r"\\\g<0>", " ".join(printable(text).split()))
    return escaped.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _markdown_table(table: Table) -> str:
    lines = [
        [markdown_text(name) for name in table.columns],
        ["---:" if at in table.numeric_columns else "---" for at in range(len(table.columns))],
        *([markdown_text(cell_text(cell)) for cell in row] for row in table.rows),
    ]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _write_csv(path: Path, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    # Excel needs the byte order mark to read UTF-8. Quoting all text keeps a semicolon from splitting it.
    with replacing(path) as draft, draft.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerow(columns)
        csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(
            [spreadsheet_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
        )
