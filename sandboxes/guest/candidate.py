"""Runs one answer and its problem's driver, and answers calls. Untrusted once the answer starts."""

from __future__ import annotations

import base64
import builtins
import io
import json
import sys
from contextlib import suppress
from types import ModuleType
from typing import Any

from . import codec, faults, scratch, seeding, wire

MAX_PNG_BYTES = 200_000
MAX_EXHIBIT_CHARACTERS = 8000


class Failure(Exception):
    """The sample fails, whatever the check expected."""


def serve() -> None:
    job = json.loads(wire.receive()[1])
    scratch.prepare({name: base64.b64decode(content) for name, content in job["files"].items()})
    seeding.seed_generators(job["seed"])
    try:
        names = load(job["program"], job["entry"], job["driver"])
        answer(wire.LOADED, b"")
        while True:
            kind, request = wire.receive()
            if kind == wire.CALL:
                answer(wire.REPLY, call(names, job["program"], *codec.decode(request)))
            else:
                answer(wire.EXHIBIT, exhibit(names))
    except Failure as failure:
        fault = dict(zip(("reason", "detail"), failure.args))
    except BaseException as error:
        fault = faults.describe(error, job["program"])
    answer(wire.FAILED, json.dumps(fault).encode())
    wire.receive()  # wait to be killed: ending by itself would be reported as a crash


def answer(kind: bytes, payload: bytes) -> None:
    with suppress(Exception):
        sys.stdout.flush()
        sys.stderr.flush()
    wire.send(kind, payload)


def load(program: str, entry: str, driver: str) -> dict[str, Any]:
    """The names that checks can call."""
    try:
        code = compile(program, faults.PROGRAM_FILE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise Failure("syntax", f"{type(error).__name__}: {error}") from None
    module = sys.modules["answer"] = ModuleType("answer")
    exec(code, vars(module))
    if entry and entry not in vars(module):
        raise Failure("no_code", f"the program does not define {entry}")
    if not driver:
        return vars(module)
    # The driver sees the answer's functions, but not its imports, and keeps the real built-ins.
    visible = {name: value for name, value in vars(module).items() if not isinstance(value, ModuleType)}
    own = sys.modules["driver"] = ModuleType("driver")
    vars(own)["__builtins__"] = {**visible, **vars(builtins), **({entry: visible[entry]} if entry else {})}
    exec(compile(driver, faults.DRIVER_FILE, "exec", dont_inherit=True), vars(own))
    return {**vars(module), **vars(own)}


def call(names: dict[str, Any], program: str, name: str, args: Any, kwargs: Any) -> bytes:
    if name not in names:
        raise Failure("no_code", f"neither the program nor the driver defines {name}")
    try:
        result = names[name](*args, **kwargs)
    except Exception as error:
        return codec.encode((False, faults.describe(error, program)))
    try:
        return codec.encode((True, result))
    except codec.CodecError as error:
        reason = "result_limit" if isinstance(error, codec.TooLargeError) else "unsupported_value"
        raise Failure(reason, f"in the result of {name}, {error}") from None


def exhibit(names: dict[str, Any]) -> bytes:
    """What a rater is shown: text, and the current figure."""
    if "exhibit" in names and "matplotlib.pyplot" in sys.modules:
        sys.modules["matplotlib.pyplot"].close("all")
    shown = names["exhibit"]() if "exhibit" in names else None
    text = shown[:MAX_EXHIBIT_CHARACTERS] if isinstance(shown, str) else ""
    return json.dumps({"text": text, "png": base64.b64encode(current_figure()).decode()}).encode()


def current_figure() -> bytes:
    pyplot = sys.modules.get("matplotlib.pyplot")
    if pyplot and pyplot.get_fignums():
        figure = pyplot.gcf()
        for pixels in (800, 400):
            png = io.BytesIO()
            figure.savefig(png, format="png", dpi=min(100, pixels / max(figure.get_size_inches())))
            if png.tell() <= MAX_PNG_BYTES:
                return png.getvalue()
    return b""
