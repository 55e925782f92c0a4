"""Putting a function's body under its signature, whatever margin it came with."""

import ast
import re
from itertools import takewhile
from typing import NamedTuple

from fumehood.prompts.gap import Gap
from fumehood.prompts.names import same_scope
from fumehood.prompts.pieces import Piece, describe, is_main_guard, pieces_of
from fumehood.prompts.syntax import (
    first_indent,
    indent_of,
    is_code,
    logical_lines,
    parse,
    reindent,
    top_level,
)

_RETURN = re.compile(r"^[ \t]*+return\b", re.MULTILINE)


class Body(NamedTuple):
    imports: str  # top-level imports that came before it
    text: str  # with the gap's indent
    rest: str  # top-level code that came after it

    @property
    def is_empty(self) -> bool:
        return not any(map(is_code, logical_lines(self.text)))

    def function(self, gap: Gap) -> Piece:
        text = " " + self.text.lstrip() if gap.inline else "\n" + self.text.strip("\n")
        return describe(gap.opening + text.rstrip() + gap.closing)


def split_body(code: str, gap: Gap) -> Body:
    """Only the margin changes: lines keep their indents relative to each other."""
    lines = list(logical_lines(code))
    imports = list(takewhile(lambda line: line.startswith(("import ", "from ")) or not is_code(line), lines))
    while imports and not is_code(imports[-1]):
        imports.pop()
    code = _with_first_indent(lines[len(imports) :])
    if margin := first_indent(code):
        text, *rest = top_level(code)
    else:
        pieces = pieces_of(code)
        end = _end_of_flush_body(pieces, gap.function)
        text, rest = "".join(piece.text for piece in pieces[:end]), [piece.text for piece in pieces[end:]]
    return Body("".join(imports), reindent(text, margin, gap.indent), "".join(rest))


def is_returning(piece: Piece) -> bool:
    """Whether the statement can only be part of a function's body."""
    if piece.node is None:
        return not piece.defines and _RETURN.search(piece.text) is not None
    return any(isinstance(node, ast.Return | ast.Yield | ast.YieldFrom) for node in same_scope(piece.node))


def _with_first_indent(lines: list[str]) -> str:
    """Text that starts right at [insert], or was stripped, lacks the indent of its first line alone."""
    first = next((number for number, line in enumerate(lines) if is_code(line)), None)
    if first is None or indent_of(lines[first]):
        return "".join(lines)
    under = list(takewhile(bool, map(indent_of, filter(is_code, lines[first + 1 :]))))
    if under and (parse(lines[first]) or min(under, key=len) != under[0]):
        lines = [*lines[:first], min(under, key=len) + lines[first], *lines[first + 1 :]]
    return "".join(lines)


def _end_of_flush_body(pieces: list[Piece], function: str) -> int:
    """With no indent to show where a body ends, a `return` does, or else the first thing no body holds."""
    returning = [number for number, piece in enumerate(pieces) if is_returning(piece)]
    last_return = returning[-1] if returning else -1
    for number, piece in enumerate(pieces):
        if isinstance(piece.node, ast.Return):
            return number + 1
        is_example = function in piece.calls and number > last_return
        if (
            is_example
            or piece.defines == function
            or is_main_guard(piece)
            or piece.text.lstrip()[:3] == "```"
        ):
            return number
        if number == last_return and not _goes_on(pieces[number + 1 : number + 2]):
            return number + 1
    return len(pieces)


def _goes_on(following: list[Piece]) -> bool:
    """After a `return` under a condition, a `raise` or more work may come. A definition is a helper."""
    return not any(piece.is_declaration for piece in following)
