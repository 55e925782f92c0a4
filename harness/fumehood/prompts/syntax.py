"""The layout of Python that may be broken, cut short or mixed with prose. Nothing here runs it."""

import ast
import re
import threading
import warnings
from collections.abc import Iterable, Iterator

# A string, to its end or to where it must end; a comment; a joined line; a bracket; a line's end.
_TOKEN = re.compile(
    r'''"""(?:[^"\\]++|\\.|"(?!""))*+(?:""")?'''
    r"""|'''(?:[^'\\]++|\\.|'(?!''))*+(?:''')?"""
    r"""|"(?:[^"\\\n]++|\\.)*+"?"""
    r"""|'(?:[^'\\\n]++|\\.)*+'?"""
    r"|#[^\n]*+|\\\n|[][(){}\n]",
    re.DOTALL,
)
# No bracket can hold these, so one that is left open ends before them.
_NEVER_IN_BRACKETS = re.compile(r"(?:def|class|import) |# end\b|```")
_CLAUSE = re.compile(r"(?:else|elif|except|finally)\b")
_DEFINITION = re.compile(r"^(?:async +)?(?:def|class) +(\w+)", re.MULTILINE)
_WARNING_FILTERS = threading.Lock()


def line_end(text: str, start: int) -> int:
    """Where the logical line that begins at `start` ends. Strings and brackets carry it over newlines."""
    depth = 0
    for token in _TOKEN.finditer(text, start):
        first = text[token.start()]
        if first in "([{":
            depth += 1
        elif first in ")]}":
            depth -= 1
        elif first == "\n" and (depth <= 0 or _NEVER_IN_BRACKETS.match(text, token.end())):
            return token.end()
    return len(text)


def logical_lines(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        end = line_end(text, start)
        yield text[start:end]
        start = end


def is_code(line: str) -> bool:
    """Whether the line is more than space and a comment."""
    return line.lstrip()[:1] not in ("", "#")


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def first_indent(text: str) -> str:
    return indent_of(next(filter(is_code, logical_lines(text)), ""))


def reindent(text: str, old: str, new: str) -> str:
    """Move the lines that start with `old`. The inside of a string stays as it is."""
    return "".join(
        new + line[len(old) :] if line.strip() and line.startswith(old) else line
        for line in logical_lines(text)
    )


def statements(lines: Iterable[str]) -> Iterator[str]:
    """Group logical lines by top-level statement, each with the comments above it. No text is lost."""
    current: list[str] = []
    comments: list[str] = []
    decorating = False
    for line in lines:
        if not is_code(line):
            comments.append(line)
            continue
        if current and not (indent_of(line) or decorating or _CLAUSE.match(line)):
            yield "".join(current)
            current = []
        current += [*comments, line]
        comments = []
        decorating = line.startswith("@")
    if current or comments:
        yield "".join(current + comments)


def top_level(text: str) -> list[str]:
    return list(statements(logical_lines(text)))


def defined_name(statement: str) -> str:
    """The name of the function or class that a top-level statement defines, if it does."""
    for line in filter(is_code, logical_lines(statement)):
        if not line.startswith("@"):
            match = _DEFINITION.match(line)
            return match[1] if match else ""
    return ""


def parse(source: str) -> ast.Module | None:
    # A doubtful escape in a model's string is not the host's to warn of.
    with _WARNING_FILTERS, warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None
