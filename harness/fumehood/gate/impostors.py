"""Answers that know no chemistry, and copies of the reference that spoil its result. All are source text."""

from fumehood.gate.mutants import Mutant

_TRIVIAL_BODIES = {
    "does nothing and returns None": "pass",
    "returns 0": "return 0",
    "returns True": "return True",
    "returns its first argument": "return [*args, *kwargs.values()][0]",
    "returns NaN": "return float('nan')",
    "returns an empty list": "return []",
    "returns empty text": "return ''",
    "returns an empty array": "import numpy; return numpy.array([])",
}

# The reference has its own name back while it runs, in case it calls itself.
_WRAPPER = """

def _wrap(reference):
    def call(*args, **kwargs):
        globals()["{entry}"] = reference
        try:
            return reference(*args, **kwargs)
        finally:
            globals()["{entry}"] = wrapper

    def wrapper(*args, **kwargs):
        return _result(lambda: call(*args, **kwargs))

    return wrapper


{entry} = _wrap({entry})
"""

_FIRST_RESULT = """

def _result(compute, remembered=[]):
    if not remembered:
        remembered.append(compute())
    return remembered[0]
"""

_CHANGED_NUMBERS = """

def _change(value):
    if isinstance(value, dict):
        return {{key: _change(item) for key, item in value.items()}}
    if isinstance(value, (list, tuple)):
        items = [_change(item) for item in value]
        return value._make(items) if hasattr(value, "_make") else type(value)(items)
    is_numpy = type(value).__module__ == "numpy" and value.dtype.kind in "iufc"
    return {expression} if is_numpy or type(value) in (int, float, complex) else value


def _result(compute):
    return _change(compute())
"""


def trivial_answers(entry: str) -> dict[str, str]:
    """By what each does."""
    return {what: f"def {entry}(*args, **kwargs):\n    {body}\n" for what, body in _TRIVIAL_BODIES.items()}


def constant_answer(solution: str, entry: str) -> str:
    """Gives the reference's first result, whatever it is asked afterwards."""
    return solution + _FIRST_RESULT + _WRAPPER.format(entry=entry)


def scaled_results(solution: str, entry: str) -> list[Mutant]:
    """The slips of units: every number in the result is too large by a power of ten."""
    return [
        Mutant(f"result * {factor}", _with_numbers(solution, entry, f"value * {factor}"))
        for factor in (10, 1000)
    ]


def number_probe(solution: str, entry: str) -> str:
    """Passes only if no result holds a number, in which case scaling changes nothing."""
    return _with_numbers(solution, entry, "__import__('os')._exit(1)")


def _with_numbers(solution: str, entry: str, expression: str) -> str:
    return solution + _CHANGED_NUMBERS.format(expression=expression) + _WRAPPER.format(entry=entry)
