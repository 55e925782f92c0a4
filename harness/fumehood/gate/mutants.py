"""Mutants: copies of a reference, each with one slip that a careless solver might make."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise
from textwrap import shorten
from typing import NamedTuple

from fumehood.problems.files import parse_python

_SWAPS = {
    **{"+": "-", "-": "+", "*": "/", "/": "*", "//": "*", "%": "//", "**": "*", "@": "*", "&": "|", "|": "&"},
    **{"+=": "-=", "-=": "+=", "*=": "/=", "/=": "*=", "//=": "*=", "&=": "|=", "|=": "&="},
    # Negated, not nudged: between floats, < and <= give the same answers.
    **{"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="},
    **{"in": "not in", "not in": "in", "is": "is not", "is not": "is", "and": "or", "or": "and"},
}
_OPERATOR = re.compile(rb"(?:[\s)\\]|#[^\n]*+)*+([-+*/%@&|^<>=!]+|not\s+in|is\s+not|in|is|and|or)")
# Settings that steer a solver or style a figure. A right answer may choose others.
_TUNING = re.compile(r"(.*_)?([a-z]?tol(erance)?(_.*)?|max_?(iter|cycle|n?fev)\w*|verbose|seed|figsize|dpi)")
_LARGEST_THRESHOLD = 1e-6


@dataclass(frozen=True)
class Mutant:
    name: str  # made of the code around the change, so that edits elsewhere leave it alone
    source: str
    line: int = 0
    diff: tuple[str, ...] = ()


class _Edit(NamedTuple):
    start: int
    end: int
    replacement: str
    around: ast.AST


def mutate(source: str, entry: str) -> list[Mutant]:
    """Every mutant of a reference. The text is edited in place, so it stays valid Python 3.8."""
    text = source.encode()  # the parser counts columns in bytes
    mutants = []
    seen: Counter[str] = Counter()
    edits = _Editor(text, entry).edits(parse_python(source))
    for start, end, replacement, around in sorted(edits, key=lambda edit: edit.start):
        old = " ".join(text[start:end].decode().split())
        change = f"{old} -> {replacement}" if replacement else f"drop {old}"
        name = f"{change} in {shorten(ast.unparse(around), 70, placeholder=' ...')}"
        seen[name] += 1
        mutated = (text[:start] + replacement.encode() + text[end:]).decode()
        line = text.count(b"\n", 0, start)
        before, after = (version.split("\n")[line].strip() for version in (source, mutated))
        name += f" #{seen[name]}" * (seen[name] > 1)
        mutants.append(Mutant(name, mutated, line + 1, (f"- {before}", f"+ {after}")))
    return mutants


class _Editor:
    def __init__(self, text: bytes, entry: str) -> None:
        self.text = text
        self.entry = entry
        self.line_starts = [0, *accumulate(len(line) + 1 for line in text.split(b"\n"))]

    def edits(self, module: ast.Module) -> Iterator[_Edit]:
        pending: list[tuple[ast.AST, ast.AST]] = [(module, module)]
        for node, parent in pending:
            if _is_beside_the_point(node) or (isinstance(node, ast.arguments) and self._is_entry(parent)):
                continue
            if isinstance(node, ast.Constant):
                yield from self._constant(node, parent)
            elif isinstance(node, ast.UnaryOp):
                yield from self._sign(node, parent)
            else:
                yield from self._operators(node)
            pending.extend((child, node) for child in ast.iter_child_nodes(node))

    def _is_entry(self, node: ast.AST) -> bool:
        """Its defaults are the prompt's, and not the solver's to get wrong."""
        return isinstance(node, ast.FunctionDef) and node.name == self.entry

    def _start(self, node: ast.expr) -> int:
        return self.line_starts[node.lineno - 1] + node.col_offset

    def _end(self, node: ast.expr) -> int:
        return self.line_starts[(node.end_lineno or 0) - 1] + (node.end_col_offset or 0)

    def _operators(self, node: ast.AST) -> Iterator[_Edit]:
        for left, right in pairwise(_operands(node)):
            if match := _OPERATOR.match(self.text, self._end(left), self._start(right)):
                operator = " ".join(match[1].decode().split())
                if operator in _SWAPS and _swap_matters(operator.removesuffix("="), left, right, node):
                    yield _Edit(match.start(1), match.end(1), _SWAPS[operator], node)

    def _sign(self, node: ast.UnaryOp, parent: ast.AST) -> Iterator[_Edit]:
        # In a table, axis -1 is axis 1.
        if isinstance(node.op, ast.UAdd) or _literal(node) == 0 or getattr(parent, "arg", "") == "axis":
            return
        start = self._start(node)
        around = _around(node, parent) if isinstance(node.operand, ast.Constant) else node
        yield _Edit(start, start + (len("not") if isinstance(node.op, ast.Not) else 1), "", around)

    def _constant(self, node: ast.Constant, parent: ast.AST) -> Iterator[_Edit]:
        value = node.value
        if not isinstance(value, int | float) or abs(value) > 1e300:
            return
        is_threshold = isinstance(parent, ast.Compare) and 0 < value <= _LARGEST_THRESHOLD
        is_placeholder = isinstance(parent, ast.UnaryOp) and repr(value) == "1"  # as in reshape(-1, 3)
        if not is_threshold and not is_placeholder:
            yield _Edit(self._start(node), self._end(node), repr(_changed(value)), _around(node, parent))


def _changed(value: float) -> float:
    """Counts, indices and powers go off by one. Other numbers double, which no fair tolerance admits."""
    if isinstance(value, bool):
        return not value
    return value + 1 if value == 0 or (isinstance(value, int) and value < 10) else value * 2


def _around(node: ast.expr, parent: ast.AST) -> ast.AST:
    """A little code that tells this constant from others, and that does not grow with a table's length."""
    if isinstance(parent, ast.Dict):
        for key, value in zip(parent.keys, parent.values, strict=True):
            if node in (key, value):
                return ast.Dict([key], [value])
    return node if isinstance(getattr(parent, "body", None), list) else parent


def _operands(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.BinOp():
            return [node.left, node.right]
        case ast.AugAssign():
            return [node.target, node.value]
        case ast.Compare():
            return [node.left, *node.comparators]
        case ast.BoolOp():
            return node.values
    return []


def _literal(node: ast.expr) -> float | None:
    """The size of a plain number, with or without its sign."""
    node = node.operand if isinstance(node, ast.UnaryOp) else node
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, int | float) else None


def _swap_matters(operator: str, left: ast.expr, right: ast.expr, node: ast.AST) -> bool:
    if isinstance(node, ast.Compare | ast.BoolOp):
        return True
    # Subtracting text or dividing a list only crashes, and any check would catch that.
    for side in (left, right):
        if isinstance(side, ast.List | ast.ListComp | ast.Tuple | ast.JoinedStr) or (
            isinstance(side, ast.Constant) and isinstance(side.value, str | bytes)
        ):
            return False
    return _literal(right) != (0 if operator in ("+", "-") else 1) or operator in ("%", "&", "|")


def _is_beside_the_point(node: ast.AST) -> bool:
    match node:
        case ast.Raise() | ast.Assert() | ast.JoinedStr() | ast.arg():
            return True
        case (
            ast.keyword(arg=str(name), value=value)
            | ast.Assign(targets=[ast.Name(id=name) | ast.Attribute(attr=name)], value=value)
        ):
            is_fixed = not any(isinstance(part, ast.Name) for part in ast.walk(value))
            return is_fixed and bool(_TUNING.fullmatch(name.lower()))
    return False
