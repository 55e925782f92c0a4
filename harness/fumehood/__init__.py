"""Measure how much chemistry a language model knows. The names here are the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fumehood.api import Grader, evaluate, grade
    from fumehood.errors import FumehoodError, InputError, ModelError, SandboxError
    from fumehood.models.base import ModelOptions
    from fumehood.problems.options import ProblemOptions
    from fumehood.runner.pools import close
    from fumehood.runs.folder import Run, load_run
    from fumehood.runs.records import Rating, Reason, RunInfo, Sample, Verdict
    from fumehood.sandbox.options import Limits, SandboxOptions

__all__ = [
    "FumehoodError",
    "Grader",
    "InputError",
    "Limits",
    "ModelError",
    "ModelOptions",
    "ProblemOptions",
    "Rating",
    "Reason",
    "Run",
    "RunInfo",
    "Sample",
    "SandboxError",
    "SandboxOptions",
    "Verdict",
    "close",
    "evaluate",
    "grade",
    "load_run",
]

# Searched in this order, lightest first, so that a name costs only the imports that it needs.
_HOMES = "errors runs.records runs.folder sandbox.options models.base problems.options runner.pools api"


def __getattr__(name: str) -> object:
    if name in __all__:
        modules = (import_module(f"fumehood.{home}") for home in _HOMES.split())
        return next(vars(module)[name] for module in modules if name in vars(module))
    raise AttributeError(f"module 'fumehood' has no attribute {name!r}")
