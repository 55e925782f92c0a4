"""The errors that end a command with a message instead of a traceback."""

import sys
from collections.abc import Iterable
from difflib import get_close_matches
from importlib.util import find_spec
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from pydantic import BaseModel, ValidationError

M = TypeVar("M", bound="BaseModel")


class FumehoodError(Exception):
    """The work could not be finished. The message gives the cause and, where there is one, the cure."""

    exit_status = 1


class InputError(FumehoodError):
    """A flag or a file is wrong."""

    exit_status = 2


class SandboxError(FumehoodError):
    """A sandbox would not start, or does not confine. Never the fault of an answer."""


class ModelError(FumehoodError):
    """A model cannot go on answering."""


def unknown_name(what: str, name: str, valid: Iterable[str], where: str = "") -> InputError:
    by_lower_case = {option.lower(): option for option in sorted(valid)}
    nearest = get_close_matches(name.lower(), by_lower_case, n=1, cutoff=0)
    message = f"{where + ': ' if where else ''}unknown {what} {name[:80]!r}."
    if nearest:
        message += f" The nearest is {by_lower_case[nearest[0]]!r}."
    if 1 < len(by_lower_case) <= 15:
        message += f" Choose from: {', '.join(by_lower_case.values())}."
    return InputError(message)


def invalid(error: "ValidationError", where: str) -> InputError:
    first = error.errors()[0]
    field = ".".join(map(str, first["loc"]))
    return InputError(": ".join(filter(None, [where, field, first["msg"].removeprefix("Value error, ")])))


def validated(model: type[M], /, **flags: object) -> M:
    """A flag that is None keeps the model's default. An error names the flag."""
    from pydantic import ValidationError

    try:
        return model(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0]).replace("_", "-")
        flag = {"backend": "--sandbox", "k": "-k"}.get(name, f"--{name}")
        raise InputError(f"{flag} {first['input']}: {first['msg'].removeprefix('Value error, ')}") from None


def require_extra(extra: str, *modules: str) -> None:
    """The cure names this Python, in which fumehood is installed, so pip fetches only what the extra adds."""
    if missing := [module for module in modules if find_spec(module) is None]:
        raise InputError(
            f"This needs {' and '.join(missing)}, from fumehood's `{extra}` extra. To add it, run:\n"
            f'"{sys.executable}" -m pip install "fumehood[{extra}]"'
        )
