"""What is put before a problem: a context from contexts/, and a topic from contexts/topics/."""

import tomllib
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Literal, TypeVar

from pydantic import TypeAdapter, ValidationError

from fumehood.errors import InputError, invalid, unknown_name
from fumehood.paths import CONTEXTS
from fumehood.prompts.prompt import Style
from fumehood.prompts.syntax import parse

_TOPICS = CONTEXTS / "topics"


@dataclass(frozen=True)
class Topic:
    """The imports that suit a field, and an example that ends in `# end`."""

    name: str
    imports: tuple[str, ...] = ()  # one-line statements
    example: str = ""


@dataclass(frozen=True)
class Context:
    """One way to present every problem."""

    name: str
    description: str = ""
    header: str = ""  # Python for the top of the file
    imports: bool = True  # show the topic's imports and example
    infill: Literal["never", "preferred", "required"] = "never"

    def applies_to(self, style: Style) -> bool:
        return self.infill != "required" or style in ("infill", "reference")


_Loaded = TypeVar("_Loaded", Topic, Context)


def topic_names() -> list[str]:
    return _names(_TOPICS)


def context_names() -> list[str]:
    return _names(CONTEXTS)


@cache
def load_topic(name: str) -> Topic:
    if name.lower() not in topic_names():
        raise unknown_name("context", name, topic_names())
    return _load(Topic, _TOPICS / f"{name.lower()}.toml")


def load_context(name_or_path: str | Path) -> Context:
    """A bundled context by its name, or a user's by the path of its file."""
    bundled = {name.lower(): CONTEXTS / f"{name}.toml" for name in context_names()}
    path = bundled.get(str(name_or_path).lower())
    if path is None:
        path = Path(name_or_path)
        if path.suffix.lower() != ".toml" and len(path.parts) < 2:
            raise unknown_name("context", str(name_or_path), context_names())
        if (twin := bundled.get(path.stem.lower())) and twin.resolve() != path.resolve():
            raise InputError(
                f"{path}: its results would be mixed with the bundled {twin.stem!r}. Rename the file."
            )
    context = _load(Context, path)
    if parse(context.header) is None:
        raise InputError(
            f"{path}: header must be Python, since it runs before each answer. Start prose with #."
        )
    return context


def _names(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.toml"))


def _load(kind: type[_Loaded], path: Path) -> _Loaded:
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except ValueError as error:
        raise InputError(f"{path}: not TOML in UTF-8: {error}") from None
    table = {key.lower(): value for key, value in table.items()}
    keys = [field.name for field in fields(kind) if field.name != "name"]
    for key in table:
        if key not in keys:
            raise unknown_name("key", key, keys, str(path))
    try:
        return TypeAdapter(kind).validate_python({**table, "name": path.stem})
    except ValidationError as error:
        raise invalid(error, str(path)) from None
