"""prompt.txt: a function's signature and docstring, with [insert] where the model writes."""

import ast
import re
from pathlib import Path
from typing import NamedTuple

from fumehood.errors import InputError
from fumehood.problems.files import parse_python, read_text
from fumehood.prompts.gap import INSERT


class Statement(NamedTuple):
    text: str
    function: ast.FunctionDef  # the one that holds [insert]


def read_statement(path: Path) -> Statement:
    # Spaces that no one can see would still change a model's tokens.
    text = "\n".join(line.rstrip() for line in read_text(path).replace("\xa0", " ").split("\n"))
    text = re.sub(r"\[ *insert *\]", INSERT, text, flags=re.IGNORECASE)
    lines = [number for number, line in enumerate(text.split("\n"), 1) for _ in range(line.count(INSERT))]
    if not lines:
        raise InputError(f"{path}: there is no {INSERT}. Put it, indented, where the model is to write.")
    if len(lines) > 1:
        raise InputError(f"{path}, line {lines[1]}: a second {INSERT}. A prompt has only one.")
    # [insert] reads as a list, so a prompt is valid Python as it stands.
    for node in parse_python(text, path).body:
        if isinstance(node, ast.FunctionDef) and _holds_gap(node):
            return Statement(text.strip() + "\n", node)
    raise InputError(f"{path}, line {lines[0]}: {INSERT} must be indented in a `def`, after its docstring.")


def _holds_gap(function: ast.FunctionDef) -> bool:
    return any(
        isinstance(node, ast.List) and [getattr(item, "id", "") for item in node.elts] == ["insert"]
        for node in ast.walk(function)
    )


def signature(function: ast.FunctionDef) -> str:
    """The name, parameters and defaults. Annotations are left out, as they do not change a call."""
    arguments = function.args

    def bare(argument: ast.arg) -> ast.arg:
        return ast.arg(argument.arg)

    plain = ast.arguments(
        posonlyargs=list(map(bare, arguments.posonlyargs)),
        args=list(map(bare, arguments.args)),
        vararg=arguments.vararg and bare(arguments.vararg),
        kwonlyargs=list(map(bare, arguments.kwonlyargs)),
        kw_defaults=arguments.kw_defaults,
        kwarg=arguments.kwarg and bare(arguments.kwarg),
        defaults=arguments.defaults,
    )
    return f"{function.name}({ast.unparse(plain)})"
