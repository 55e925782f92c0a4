"""Telling whether checks can run for another sample in the same process, and give what a new fork would.

A fork costs more than most checks do. It is saved only where all that they could change is in plain sight.
"""

from __future__ import annotations

import ast
import pickle
from types import FunctionType, ModuleType
from typing import Any

# Modules that checks do not keep state in. The generators of `random` and numpy are seeded for each sample.
_MODULES = {"cmath", "collections", "fractions", "itertools", "math", "numpy", "pytest", "random", "re"}
_BACK_DOORS = {"setattr", "delattr", "vars", "globals", "exec", "eval", "open", "seterr", "set_printoptions"}
MAX_SNAPSHOT_BYTES = 1 << 20


def changes_only_its_own_data(source: str) -> bool:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            modules = (
                [node.module or ""] if isinstance(node, ast.ImportFrom) else [a.name for a in node.names]
            )
            if any(module.partition(".")[0] not in _MODULES for module in modules):
                return False
        name = node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""
        assigns_attribute = isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load)
        if (
            assigns_attribute
            or isinstance(node, ast.ClassDef)
            or name in _BACK_DOORS
            or name.startswith("__")
        ):
            return False
    return True


def snapshot(namespace: dict[str, Any], arguments: list[dict[str, Any]]) -> bytes | None:
    """The checks' globals and parameters, or None if some cannot be seen through."""
    data = []
    for names in (namespace, *arguments):
        for name, value in names.items():
            if name.startswith("__") or isinstance(value, ModuleType):
                continue
            if isinstance(value, FunctionType) and not value.__closure__:
                value = value.__defaults__, value.__kwdefaults__
            elif callable(value) and hasattr(value, "__wrapped__"):  # such as a cache, which pickles by name
                return None
            data.append((name, value))
    try:
        pickled = pickle.dumps(data)
    except Exception:
        return None
    return pickled if len(pickled) <= MAX_SNAPSHOT_BYTES else None
