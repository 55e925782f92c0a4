"""Naming the reason why an answer raised."""

from __future__ import annotations

import builtins
import errno
import math
import re
from importlib.util import find_spec

PROGRAM_FILE, DRIVER_FILE = "<answer>", "driver.py"
_LIMITS = {errno.ENOMEM: "memory", errno.ENOSPC: "scratch_limit", errno.EAGAIN: "process_limit"}
# Names that programs commonly take from an import that is not called the same.
_IMPORTED_AS = {"np", "pd", "plt", "md", "nx", "sp", "mm", "app", "unit", "openmm"}
_IMPORTED_AS |= {"gto", "scf", "dft", "Seq"}
_IMPORTED_AS |= {"Chem", "AllChem", "Descriptors", "constants", "integrate", "optimize", "stats"}
_IMPORTED_AS |= {"List", "Dict", "Tuple", "Optional", "Union", "Counter", "defaultdict"}


def describe(error: BaseException, program: str) -> dict[str, str]:
    try:
        message = str(error)[:1000]
    except Exception:
        message = ""
    lines, innermost = {}, ""
    frame = error.__traceback__
    while frame:
        innermost = frame.tb_frame.f_code.co_filename
        lines[innermost] = frame.tb_lineno
        frame = frame.tb_next
    place = f" ({DRIVER_FILE}, line {lines[DRIVER_FILE]})" if DRIVER_FILE in lines else ""
    place = f" (line {lines[PROGRAM_FILE]})" if PROGRAM_FILE in lines else place
    reason, missing = _reason(error, message, program if innermost == PROGRAM_FILE else "")
    name = type(error).__name__
    return {
        "reason": reason,
        "missing": missing,
        "detail": f"{name}: {message}{place}",
        "name": name,
        "base": next(kind.__name__ for kind in type(error).__mro__ if kind.__module__ == "builtins"),
    }


def _reason(error: BaseException, message: str, program: str) -> tuple[str, str]:
    """`program` is empty unless one of its own lines raised."""
    quoted = re.findall(r"'([\w.]+)'", message)
    if isinstance(error, MemoryError):
        return "memory", ""
    if isinstance(error, OSError) and error.errno in _LIMITS:
        return _LIMITS[error.errno], ""
    if message == "can't start new thread":
        return "process_limit", ""
    if isinstance(error, ModuleNotFoundError) and quoted:
        return ("invented_api" if "." in quoted[0] else "missing_import"), quoted[0]
    if isinstance(error, ImportError) and message.startswith("cannot import name") and len(quoted) > 1:
        return "invented_api", f"{quoted[1]}.{quoted[0]}"
    if program and isinstance(error, AttributeError) and len(quoted) == 2:
        owner, attribute = quoted
        if owner != "NoneType" and not hasattr(builtins, owner):
            return "invented_api", f"{owner}.{attribute}"
    if program and type(error) is NameError and quoted:
        name = quoted[0]
        called = re.search(rf"\b{name}\(", program)
        is_module = re.search(rf"\b{name}\.", program) and find_spec(name.partition(".")[0])
        if name in _IMPORTED_AS or is_module or (called and hasattr(math, name)):
            return "missing_import", name
        if called:
            return "invented_api", name
    return "exception", ""
