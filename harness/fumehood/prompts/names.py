"""The names that a statement binds, reads and changes. Each walk is linear and uses no recursion."""

import ast
from collections.abc import Iterator

ANY_NAME = "*"  # what a star import binds
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def same_scope(*roots: ast.AST) -> Iterator[ast.AST]:
    """The nodes under the roots, short of the insides of functions and classes."""
    nodes = list(roots)
    while nodes:
        node = nodes.pop()
        yield node
        if isinstance(node, ast.comprehension):
            nodes += [node.iter, *node.ifs]  # its target has a scope of its own
        elif not isinstance(node, (*_DEFINITIONS, ast.Lambda)):
            nodes += ast.iter_child_nodes(node)


def bound(*roots: ast.AST) -> frozenset[str]:
    names: set[str] = set()
    declared_global: set[str] = set()
    for node in same_scope(*roots):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, (*_DEFINITIONS, ast.ExceptHandler)) and node.name:
            names.add(node.name)
        elif isinstance(node, ast.Global):
            declared_global.update(node.names)
    return frozenset(names - declared_global)


def read_globally(root: ast.AST) -> frozenset[str]:
    names: set[str] = set()
    work: list[tuple[ast.AST, tuple[frozenset[str], ...]]] = [(root, ())]
    while work:
        node, scopes = work.pop()
        if isinstance(node, ast.Name) and not any(node.id in scope for scope in scopes):
            if isinstance(node.ctx, ast.Load):
                names.add(node.id)
        elif isinstance(node, ast.Global):
            names.update(node.names)
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            body = set(node.body) if isinstance(node.body, list) else {node.body}
            arguments = {item.arg for item in ast.iter_child_nodes(node.args) if isinstance(item, ast.arg)}
            inner = (*scopes, bound(*body) | arguments)
            work += [(child, inner if child in body else scopes) for child in ast.iter_child_nodes(node)]
        else:
            if isinstance(node, _COMPREHENSIONS):
                scopes = (*scopes, bound(*(generator.target for generator in node.generators)))
            work += [(child, scopes) for child in ast.iter_child_nodes(node)]
    return frozenset(names)


def called(root: ast.AST) -> frozenset[str]:
    functions = (node.func for node in same_scope(root) if isinstance(node, ast.Call))
    return frozenset(function.id for function in functions if isinstance(function, ast.Name))


def changed(root: ast.AST) -> frozenset[str]:
    """The objects that are altered in place, as by `TABLE["H"] = 1` or `TABLE.update(more)`."""
    names = set()
    for node in same_scope(root):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            target = node.value.func
        elif isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
            target = node
        else:
            continue
        while isinstance(target, ast.Attribute | ast.Subscript):
            target = target.value
            if isinstance(target, ast.Name):
                names.add(target.id)
    return frozenset(names)
