"""Writing a report's files without harm to what is there."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from fumehood.drafts import draft_of
from fumehood.errors import InputError
from fumehood.runs import folder

_RECORDS = {folder.INFO, folder.SAMPLES, folder.VERDICTS, folder.RATINGS}


def check_targets(paths: Sequence[Path]) -> None:
    targets = [Path(os.path.realpath(path)) for path in paths]
    for path, target in zip(paths, targets, strict=True):
        if targets.count(target) > 1:
            raise InputError(f"{path} is named for two outputs. Give each its own file.")
        # A link, in a run folder from elsewhere, could point at any file of the user's.
        if os.path.islink(path) or (os.path.exists(path) and not os.path.isfile(path)):
            raise InputError(f"Cannot write {path}: it is not a plain file. Give the name of a file.")
        if target.name.lower() in _RECORDS and os.path.exists(target.parent / folder.INFO):
            raise InputError(f"Will not write over {path}, which holds a run's records. Give another name.")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which takes the file's place only once it is whole."""
    check_targets([path])
    try:
        with draft_of(path) as draft:
            yield draft
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
