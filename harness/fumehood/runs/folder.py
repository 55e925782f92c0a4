"""Reading a run folder, which may be unfinished or still being written."""

import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from fumehood.errors import InputError, invalid
from fumehood.runs import journal
from fumehood.runs.records import FORMAT_VERSION, Rating, RunInfo, Sample, Verdict

INFO = "run.json"
SAMPLES = "samples.jsonl"
VERDICTS = "verdicts.jsonl"
RATINGS = "ratings.jsonl"
FIGURES = "figures"


@dataclass(frozen=True)
class Run:
    path: Path
    info: RunInfo

    def samples(self) -> Iterator[Sample]:
        return journal.read(self.path / SAMPLES, Sample)

    def verdicts(self) -> Iterator[Verdict]:
        """At most one for each sample, in no set order. Those from earlier checks or limits are left out."""
        current = self.info.grading
        stored = journal.read(self.path / VERDICTS, Verdict)
        return (verdict for verdict in stored if verdict.grading == current.get(verdict.task_id))

    def ratings(self) -> list[Rating]:
        """Each rater's latest rating of each sample."""
        stored = journal.read(self.path / RATINGS, Rating)
        return list({(rating.rater, rating.key): rating for rating in stored}.values())

    def figure(self, verdict: Verdict) -> bytes | None:
        """The PNG that the answer drew."""
        file = self.path / FIGURES / verdict.figure
        # A run folder may come from anyone, so it cannot name a file outside itself.
        if re.fullmatch(r"[0-9a-f]+\.png", verdict.figure) and file.is_file() and not file.is_symlink():
            return file.read_bytes()
        return None


def refuse_links(folder: Path) -> None:
    """Before writing: in a run folder from elsewhere, a link could point at any file of the user's."""
    for name in (INFO, SAMPLES, VERDICTS, RATINGS, FIGURES, ".writer.lock", ".ratings.lock"):
        if os.path.islink(folder / name):
            raise InputError(f"{folder / name} is a symbolic link. Put a copy in its place.")


def load_run(path: str | os.PathLike[str]) -> Run:
    folder = Path(path)
    file = folder / INFO
    if not file.is_file():
        raise InputError(f"{folder} is not a run folder: it has no {INFO}.")
    try:
        stored = json.loads(file.read_bytes())
        if isinstance(stored, dict) and stored.get("format_version") != FORMAT_VERSION:
            raise InputError(
                f"{file} has format version {stored.get('format_version')!r}, "
                f"and this fumehood reads version {FORMAT_VERSION}. Upgrade fumehood."
            )
        return Run(folder, RunInfo.model_validate(stored))
    except ValidationError as error:
        raise invalid(error, str(file)) from None
    except ValueError as error:
        raise InputError(f"{file} is not valid JSON: {error}") from None
