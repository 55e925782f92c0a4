"""problem.toml, format version 1."""

import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, get_args

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError, field_validator

from fumehood.errors import InputError, invalid, unknown_name
from fumehood.problems.files import read_text
from fumehood.prompts.contexts import topic_names
from fumehood.runs.records import Difficulty

FORMAT_VERSION = 1
STANDARD_TOPICS = (
    "bio",
    "carbon-capture",
    "cheminf",
    "genchem",
    "md",
    "plot",
    "qm",
    "sim",
    "spectroscopy",
    "stats",
    "thermo",
)

_Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Equivalent(BaseModel):
    """A mutant of the reference that still gives right answers."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    mutant: _Words
    reason: _Words


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    format_version: int = Field(FORMAT_VERSION, ge=1)
    topics: tuple[str, ...]
    context: str = "python"
    difficulty: Difficulty = "medium"
    expert: bool = False
    equivalent: tuple[Equivalent, ...] = ()

    @field_validator("topics", mode="before")
    @classmethod
    def _split_topics(cls, value: object) -> tuple[str, ...]:
        items: list[Any] = list(value) if isinstance(value, list | tuple) else [value]
        if not all(isinstance(item, str) for item in items) or not (topics := split_topics(",".join(items))):
            raise ValueError('name at least one, as in topics = ["thermo"].')
        return topics

    @field_validator("context", "difficulty", mode="before")
    @classmethod
    def _fold_case(cls, value: object) -> object:
        return value.strip().lower() if isinstance(value, str) else value


def split_topics(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (part.strip().lower() for part in re.split("[,;]", text)))))


def read_settings(path: Path) -> Settings:
    text = read_text(path)
    try:
        table = _lower_case_keys(tomllib.loads(text), path)
    except ValueError as error:
        cure = " Use straight quotes, not curly ones." if re.search("[“”‘’]", text) else ""
        raise InputError(f"{path}: not valid TOML: {error}.{cure}") from None
    except RecursionError:
        raise InputError(f"{path}: the values are nested too deeply.") from None
    if isinstance(version := table.get("format_version"), int) and version > FORMAT_VERSION:
        raise InputError(f"{_place(path, text, 'format_version')}: this format needs a newer fumehood.")
    try:
        settings = Settings.model_validate(table)
    except ValidationError as error:
        raise _explain(error, path, text) from None
    if settings.context not in topic_names():
        raise unknown_name("context", settings.context, topic_names(), _place(path, text, "context"))
    return settings


def _lower_case_keys(value: Any, path: Path) -> Any:
    if isinstance(value, list):
        return [_lower_case_keys(item, path) for item in value]
    if not isinstance(value, dict):
        return value
    table = {key.lower(): _lower_case_keys(item, path) for key, item in value.items()}
    if len(table) < len(value):
        raise InputError(f"{path}: two of the keys {', '.join(value)} differ only in letter case. Keep one.")
    return table


def _explain(error: ValidationError, path: Path, text: str) -> InputError:
    # A misspelt key also leaves the right one missing. The misspelling is the cause.
    first = min(error.errors(), key=lambda item: item["type"] != "extra_forbidden")
    key, *inner = first["loc"]
    where = _place(path, text, str(key), int(inner[0]) if inner else 0)
    if first["type"] == "extra_forbidden":
        if not inner:
            return unknown_name("key", str(key), Settings.model_fields, where)
        where = _place(path, text, str(inner[-1]))
        if inner[-1] in Settings.model_fields:
            return InputError(f"{where}: move {inner[-1]} above the first [[equivalent]].")
        return unknown_name("key", str(inner[-1]), Equivalent.model_fields, where)
    if key == "difficulty":
        return unknown_name("difficulty", str(first["input"]), get_args(Difficulty), where)
    if key == "topics" and first["type"] == "missing":
        return InputError(f'{path}: topics is missing. Add a line such as topics = ["thermo"].')
    if key == "equivalent":
        return InputError(f'{where}: write each as [[equivalent]], with mutant = "..." and reason = "...".')
    return invalid(error, where)


def _place(path: Path, text: str, key: str, occurrence: int = 0) -> str:
    """The file and, since tomllib keeps no positions, the line that a search finds for the key."""
    pattern = re.compile(rf"""[\s\["']*{re.escape(key)}["'\s]*[=\].]""", re.IGNORECASE)
    lines = [number for number, line in enumerate(text.split("\n"), 1) if pattern.match(line)]
    return f"{path}, line {lines[occurrence]}" if occurrence < len(lines) else str(path)
