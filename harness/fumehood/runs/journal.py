"""Append-only JSON Lines files. A record exists once its newline is written."""

import os
import threading
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Self, TypeVar

from pydantic import BaseModel, ValidationError

from fumehood.errors import FumehoodError, invalid

R = TypeVar("R", bound=BaseModel)


def read_with_offsets(path: Path, record: type[R]) -> Iterator[tuple[int, R]]:
    if not path.exists():
        return
    with path.open("rb") as file:
        offset = 0
        for number, line in enumerate(file, 1):
            if line.endswith(b"\n") and line.strip():
                try:
                    yield offset, record.model_validate_json(line)
                except ValidationError as error:
                    raise invalid(error, f"{path}, line {number}") from None
            offset += len(line)


def read(path: Path, record: type[R]) -> Iterator[R]:
    return (row for _, row in read_with_offsets(path, record))


def cannot_write(path: Path, error: OSError) -> FumehoodError:
    return FumehoodError(
        f"Cannot write {path}: {error.strerror}. What is stored is safe; "
        "mend that and run the same command again."
    )


class Journal:
    """Appends to one file, from any thread. The caller makes sure that no other process does."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        with path.open("a+b") as file:
            file.seek(0)
            self._end = sum(len(line) for line in file if line.endswith(b"\n"))
            file.truncate(self._end)  # drops a torn last line
        self._file = path.open("ab", buffering=0)

    def append(self, records: Iterable[BaseModel], *, sync: bool = False) -> list[int]:
        """Write the records and return their offsets. With `sync` they survive a power cut too."""
        lines = [record.model_dump_json().encode() + b"\n" for record in records]
        offsets = []
        try:
            with self._lock:
                for line in lines:
                    offsets.append(self._end)
                    self._write(line)
            if sync:
                os.fsync(self._file.fileno())
        except OSError as error:
            raise cannot_write(self._path, error) from None
        return offsets

    def _write(self, line: bytes) -> None:
        written = 0
        try:
            while written < len(line):
                written += self._file.write(line[written:])
        except BaseException:
            self._file.truncate(self._end)
            raise
        self._end += written

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()
