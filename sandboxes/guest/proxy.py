"""The `candidate` that checks are given. Its calls go to the other sandbox, and only data comes back."""

from __future__ import annotations

import builtins
import json
import os
from typing import Any, Callable

from . import codec, wire


class AnswerError(Exception):
    """An exception in the answer. It is raised here under the same name, and the same built-in base."""

    fault: dict[str, str]

    def __str__(self) -> str:
        return self.fault["detail"]


class Progress:
    """How far the checks of this sample have come."""

    check = ""
    answer_was_called = False


def conclude(status: str, reason: str | None = None, detail: str = "", missing: str = "") -> None:
    verdict = {"status": status, "reason": reason, "detail": detail[:2000], "missing": missing[:200]}
    wire.send(wire.VERDICT, json.dumps({**verdict, "check": Progress.check if reason else ""}).encode())


class Candidate:
    def __repr__(self) -> str:
        return "candidate"

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name.startswith("__"):
            raise AttributeError(name)

        def call(*args: Any, **kwargs: Any) -> Any:
            return _call(name, args, kwargs)

        call.__name__ = call.__qualname__ = name
        return call


def _call(name: str, args: Any, kwargs: Any) -> Any:
    wire.send(wire.CALL, codec.encode((name, args, kwargs)))
    Progress.answer_was_called = True
    kind, reply = wire.receive()
    if kind == wire.ABORT:
        os._exit(0)
    try:
        returned, value = codec.decode(reply)
        if returned is True:
            return value
        error = _stand_in({key: value[key] + "" for key in ("name", "base", "reason", "detail", "missing")})
    except Exception as unreadable:
        conclude("failed", "unsupported_value", f"the result of {name} cannot be read: {unreadable}")
        os._exit(0)  # and not by an exception, which a check could catch
    raise error


def _stand_in(fault: dict[str, str]) -> AnswerError:
    base = getattr(builtins, fault["base"], None)
    bases: tuple[type, ...] = (AnswerError,)
    # StopIteration would quietly end a loop such as all(map(...)) in a check.
    if isinstance(base, type) and issubclass(base, Exception) and base not in (Exception, StopIteration):
        bases += (base,)
    error: AnswerError = type(fault["name"], bases, {"__init__": lambda self: None})()
    error.fault = fault
    return error
