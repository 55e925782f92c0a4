"""One piece of work for the sandboxes. It is self-contained, so that it can travel to another machine."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import Field

from fumehood.digests import digest
from fumehood.runs.records import Finding


@dataclass(frozen=True, kw_only=True)
class Job:
    program: str  # runs in the candidate as the module `answer`
    checks: str  # runs in the judge; empty where a problem has none
    entry: str = ""  # the function that the program must define
    driver: str = ""  # runs in the candidate after the program
    files: Mapping[str, bytes] = field(default_factory=dict)  # by path under both working folders
    # Import statements that the program is known to run. They come from a context, never from a model.
    preload: tuple[str, ...] = ()
    exhibit: bool = False  # after the checks, call the driver's exhibit() and keep the figure
    cpu_seconds: float | None = None  # can only tighten the limit
    seed: int = 0  # mixed with the program to seed its generators

    @property
    def digest(self) -> str:
        return digest(self.changes_from(None))

    def changes_from(self, before: "Job | None") -> dict[str, Any]:
        """The fields that differ. If only these are sent, a problem's checks and files travel once."""
        fields = vars(self) | {"files": dict(self.files)}
        return {name: value for name, value in fields.items() if not before or getattr(before, name) != value}


class Outcome(Finding):
    png: bytes = Field(b"", repr=False)
