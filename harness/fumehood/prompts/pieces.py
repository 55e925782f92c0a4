"""Top-level statements, and which of them a function needs."""

import ast
import builtins
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from fumehood.prompts.names import ANY_NAME, bound, called, changed, read_globally
from fumehood.prompts.syntax import defined_name, is_code, logical_lines, parse, top_level

BUILTINS = frozenset(dir(builtins))
_IMPORT = re.compile(r"import \w|from [\w.]+ import\b")
_ASSIGNED = re.compile(r"(\w+) *=(?!=)")


@dataclass(frozen=True, eq=False)
class Piece:
    """One top-level statement."""

    text: str
    node: ast.stmt | None = None  # None where it is not valid Python
    defines: str = ""  # a function or a class
    is_import: bool = False
    binds: frozenset[str] = frozenset()
    reads: frozenset[str] = frozenset()  # global names
    changes: frozenset[str] = frozenset()  # in place, as `TABLE["H"] = 1` does
    calls: frozenset[str] = frozenset()  # by bare name, when the statement is run

    @property
    def is_declaration(self) -> bool:
        return bool(self.defines) or self.is_import


def pieces_of(code: str) -> list[Piece]:
    return [describe(statement) for statement in top_level(code)]


@lru_cache(maxsize=64)
def bound_by(code: str) -> frozenset[str]:
    return frozenset(name for piece in pieces_of(code) for name in piece.binds)


def describe(text: str) -> Piece:
    defines = defined_name(text)
    first_line = next(filter(is_code, logical_lines(text)), "")
    tree = parse(text)
    if tree is None or not tree.body:
        # Broken code is kept where it is needed, so that it fails as the model wrote it.
        if _IMPORT.match(first_line):
            return Piece(text, is_import=True, binds=frozenset(re.findall(r"\w+", first_line)))
        assigned = _ASSIGNED.match(first_line)
        return Piece(text, defines=defines, binds=frozenset([assigned[1] if assigned else defines]) - {""})
    node = tree.body[0]
    is_import = isinstance(node, ast.Import | ast.ImportFrom)
    return Piece(
        text, node, defines, is_import, bound(tree), read_globally(tree), changed(tree), called(tree)
    )


def is_main_guard(piece: Piece) -> bool:
    return isinstance(piece.node, ast.If) and "__name__" in piece.reads


def without_examples(pieces: Sequence[Piece], function: str) -> list[Piece]:
    """Leave out whatever tries the function out, and its other versions."""
    readers = defaultdict(list)
    for piece in pieces:
        for name in piece.reads if piece.defines else ():
            readers[name].append(piece.defines)
    callers = {function}
    queue = [function]
    while queue:
        found = set(readers[queue.pop()]) - callers
        callers |= found
        queue += found
    return [
        piece
        for piece in pieces
        if not (piece.calls & callers or is_main_guard(piece) or piece.defines == function)
        # `f = np.vectorize(f)` is part of the answer; `f = 2.5` is a careless example.
        and (function not in piece.binds or function in piece.reads)
    ]


def needed(wanted: Iterable[str], *groups: Sequence[Piece]) -> set[Piece]:
    """The pieces that give the names their values, and so on. The first group to bind a name supplies it."""
    suppliers: dict[str, list[Piece]] = {}
    for group in reversed(groups):
        suppliers |= _suppliers(group)
    kept: set[Piece] = set()
    seen: set[str] = set()
    queue = list(wanted)
    while queue:
        name = queue.pop()
        if name in seen:
            continue
        seen.add(name)
        if name not in suppliers and name not in BUILTINS:
            queue.append(ANY_NAME)
        for piece in suppliers.get(name, ()):
            if piece not in kept:
                kept.add(piece)
                queue += piece.reads
    return kept


def _suppliers(group: Sequence[Piece]) -> dict[str, list[Piece]]:
    suppliers: dict[str, list[Piece]] = defaultdict(list)
    for piece in group:
        for name in piece.binds:
            suppliers[name].append(piece)
    data = {name for piece in group if not piece.is_declaration for name in piece.binds}
    helpers = {piece.defines: piece.reads & data for piece in group if piece.defines}
    for piece in group:
        altered = piece.changes & data
        if isinstance(piece.node, ast.Expr):  # a call such as `fill_table()`
            for helper in piece.calls & helpers.keys():
                altered |= helpers[helper] | (piece.reads & data)
        for name in altered:
            suppliers[name].append(piece)
    return dict(suppliers)
