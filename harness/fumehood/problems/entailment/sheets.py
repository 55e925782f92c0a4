"""CSV files that people edit in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from fumehood.drafts import draft_of
from fumehood.errors import FumehoodError, InputError

MAX_BYTES = 10_000_000
_SEPARATORS = ",;\t|"
_NO_SEPARATOR = "\x1f"
_HEADER_WITHIN = 50  # rows
# A spreadsheet runs such a cell as a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@]")


@dataclass(frozen=True)
class Row:
    path: Path
    number: int  # as a spreadsheet shows it
    cells: dict[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def fault(self, cause: str) -> InputError:
        return InputError(f"{self.path}, row {self.number}: {cause}")


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise InputError(f"{path} is larger than the limit of {MAX_BYTES // 10**6} MB.")
        return content.decode("utf-8-sig")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(
            f'{path}, line {line}: this is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, "CSV UTF-8").'
        ) from None


def one_line(text: str) -> str:
    return " ".join(text.split())


def read_sheet(path: Path, columns: Sequence[str]) -> list[Row]:
    """The rows with anything in them, below the first row that names all of `columns`."""
    text = read_text(path)
    separator, header_number, header = _find_header(path, text, columns)
    rows = []
    number = 0
    try:
        for number, raw in enumerate(_records(text, separator, strict=True), 1):
            cells = [_unguarded(one_line(cell)) for cell in raw]
            if number <= header_number or not any(cells) or _column_names(raw, columns) == header:
                continue
            row = Row(path, number, {name: cell for name, cell in zip(header, cells, strict=False) if name})
            if any(cells[len(header) :]):
                raise row.fault(
                    f"it has more cells than the header. Put text that holds {separator!r} in double quotes."
                )
            rows.append(row)
    except csv.Error as error:
        raise InputError(f"{path}, row {number + 1}: {error}. Check its double quotes.") from None
    return rows


def write_sheet(path: Path, columns: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    text = io.StringIO()
    writer = csv.writer(text)
    for row in [columns, *rows]:
        writer.writerow(f"'{cell}" if _FORMULA.match(cell) else cell for cell in map(one_line, row))
    # The byte order mark is how Excel knows UTF-8.
    replace_file(path, text.getvalue().encode("utf-8-sig"))


def replace_file(path: Path, content: bytes) -> None:
    """Write all of the content or none of it."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"Cannot write {path}: it is not a file.")
        with draft_of(path) as draft:
            draft.write_bytes(content)
    except OSError as error:
        raise FumehoodError(f"Cannot write {path}: {error.strerror}.") from None


def _unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def _records(text: str, separator: str, *, strict: bool) -> Iterable[list[str]]:
    return csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict
    )


def _column_names(cells: Sequence[str], columns: Sequence[str]) -> list[str]:
    """The cells, with the usual spelling for each that is one of `columns` in another."""

    def bare(name: str) -> str:
        return re.sub(r"[\W_]", "", name.casefold())

    known = {bare(column): column for column in columns}
    return [known.get(bare(cell), one_line(cell)) for cell in cells]


def _find_header(path: Path, text: str, columns: Sequence[str]) -> tuple[str, int, list[str]]:
    candidates = []
    for separator in _SEPARATORS:
        try:
            for number, cells in enumerate(
                islice(_records(text, separator, strict=False), _HEADER_WITHIN), 1
            ):
                candidates.append((separator, number, _column_names(cells, columns)))
        except csv.Error:
            continue  # an overlong cell: another separator may fit, and reading will name the row
    separator, number, header = max(
        candidates, key=lambda candidate: len(set(columns) & set(candidate[2])), default=("", 0, [])
    )
    if missing := [column for column in columns if column not in header]:
        if len(missing) == len(columns):
            raise InputError(f"{path} has no header row. It needs the columns {', '.join(columns)}.")
        raise InputError(f"{path}, row {number}: the header has no column {', '.join(missing)}.")
    if repeated := [column for column in columns if header.count(column) > 1]:
        raise InputError(f"{path}, row {number}: the header names {repeated[0]} twice.")
    # With one column, nothing in the file tells a separator from a comma in a sentence.
    return separator if len(header) > 1 else _NO_SEPARATOR, number, header
