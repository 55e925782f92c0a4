"""Top-level statements, the names that tie them together, and which of them a function needs."""

import ast
import builtins
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from fumehood.prompts.syntax import defined_name, is_code, logical_lines, parse, scopes, top_level

BUILTINS = frozenset(dir(builtins))
ANY_NAME = "*"  # what a star import binds
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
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
    table = scopes(text) if tree and tree.body else None
    if tree is None or table is None:
        # Broken code is kept where it is needed, so that it fails as the model wrote it.
        if _IMPORT.match(first_line):
            return Piece(text, is_import=True, binds=frozenset(re.findall(r"\w+", first_line)))
        assigned = _ASSIGNED.match(first_line)
        return Piece(text, defines=defines, binds=frozenset([assigned[1] if assigned else defines]) - {""})
    binds = {name.get_name() for name in table.get_symbols() if name.is_assigned() or name.is_imported()}
    reads: set[str] = set()
    tables = [table]
    while tables:
        scope = tables.pop()
        tables += scope.get_children()
        for name in scope.get_symbols():
            if name.is_declared_global() or (
                name.is_referenced() and (scope is table or not name.is_local())
            ):
                reads |= set() if name.is_free() else {name.get_name()}
    nodes = list(outside_definitions(tree))
    binds |= {ANY_NAME for node in nodes if isinstance(node, ast.alias) and node.name == "*"}
    calls = {node.func.id for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)}
    return Piece(
        text,
        tree.body[0],
        defines,
        isinstance(tree.body[0], ast.Import | ast.ImportFrom),
        frozenset(binds),
        frozenset(reads),
        frozenset(name for node in nodes for name in _changed(node)),
        frozenset(calls),
    )


def outside_definitions(root: ast.AST) -> Iterator[ast.AST]:
    """The nodes that run when `root` does."""
    nodes = [root]
    while nodes:
        node = nodes.pop()
        if not isinstance(node, (*_DEFINITIONS, ast.Lambda)):
            yield node
            nodes += ast.iter_child_nodes(node)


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
        changed = piece.changes & data
        if isinstance(piece.node, ast.Expr):  # a call such as `fill_table()`
            for helper in piece.calls & helpers.keys():
                changed |= helpers[helper] | (piece.reads & data)
        for name in changed:
            suppliers[name].append(piece)
    return dict(suppliers)


def _changed(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        target = node.value.func
    elif isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
        target = node
    else:
        return
    while isinstance(target, ast.Attribute | ast.Subscript):
        target = target.value
        if isinstance(target, ast.Name):
            yield target.id
