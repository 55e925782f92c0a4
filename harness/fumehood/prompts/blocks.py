"""The stretches of code in a chat reply, fenced or bare."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass

from fumehood.prompts.syntax import indent_of, is_code, line_end, parse

_FENCE = re.compile(r"(?P<before>[^`~]*+)(?P<fence>`{3,}+|~{3,}+)[ \t]*+(?P<info>[^`]*+)")
_PYTHON = re.compile(r"$|\{?\.?i?py|code\b", re.IGNORECASE)
_CODE_ON_FENCE = re.compile(r"(?:python3? +)?((?:def|import|from|return) .*)")
_WRAPPER = re.compile(r"^(?:<(?:pre|code|answer|solution)>)++|(?:</(?:pre|code|answer|solution)>)++$", re.M)
_INLINE = re.compile(r"`(?:python )?((?:return|def) [^`\n]++)`")
_MOST_INLINE = 20
_SURELY_CODE = re.compile(
    r"""(?:async )?def \w+ *\(|class \w+ *[(:]|@\w|(?:else|try|finally) *:|(?:elif|except)\b.*:|\"\"\"|'''"""
)
_MAYBE_CODE = re.compile(
    r"(?:import|from|return|raise|assert|pass|del|global|if|for|while|with)\b"
    r"""|[\w.]++[(\[]|[\w(\[*][\w.,()\[\] *]*+(?::[^=\n]++)?[-+*/%|&@]*+="""
)


@dataclass(frozen=True)
class Block:
    code: str
    fenced: bool = False
    python: bool = True  # False where its fence names another language
    at_end: bool = False  # the reply ends within it


def code_blocks(text: str) -> list[Block]:
    blocks: list[Block] = []
    lines: list[str] = []
    opening: re.Match[str] | None = None
    quotes = 0

    def flush(at_end: bool = False) -> None:
        if opening:
            python = bool(_PYTHON.match(opening["info"]) or _CODE_ON_FENCE.match(opening["info"]))
            blocks.append(Block(_without_margin(lines, opening["before"]), True, python, at_end))
        else:
            blocks.extend(_bare_blocks(_WRAPPER.sub("", "\n".join(lines)) + "\n", at_end))
        lines.clear()

    for line in text.split("\n"):
        fence = _FENCE.fullmatch(line.rstrip())
        if fence and _is_fence(fence, opening, in_string=quotes % 2 == 1):
            lines.append(fence["before"] if fence["before"].strip(" \t>") else "")
            flush()
            # A language after the fence opens a block, even where the last was never closed.
            closes = opening and not re.fullmatch(r"[a-z]\w*|Python", fence["info"])
            opening, quotes = None if closes else fence, 0
            if opening and (code := _CODE_ON_FENCE.match(opening["info"])):
                lines.append(code[1])
        else:
            lines.append(line)
            quotes += line.count('"""') + line.count("'''")
    flush(at_end=True)
    return [block for block in blocks if block.code.strip()]


def inline_blocks(text: str) -> list[Block]:
    """Code within a sentence, as in: just write `return m / M`."""
    return [Block(code + "\n") for code in _INLINE.findall(text)[-_MOST_INLINE:] if parse(code)]


def _is_fence(fence: re.Match[str], opening: re.Match[str] | None, in_string: bool) -> bool:
    before = fence["before"]
    if opening is None:
        # Tildes also underline titles, and a fence within a sentence is only being talked about.
        if fence["fence"][0] == "~":
            return not before.strip() and len(fence["fence"]) <= 4
        return not before.strip(" \t>") or " " not in fence["info"]
    if fence["fence"][0] != opening["fence"][0]:
        return False
    if before.strip(" \t>"):
        return not (in_string or fence["info"]) and is_code(before)
    return not in_string or len(before) <= len(opening["before"])


def _without_margin(lines: list[str], before_fence: str) -> str:
    """A fence in a list or a quotation has a margin, which is not part of its code."""
    margin = before_fence if not before_fence.strip(" \t>") else ""
    if all(line.startswith(margin) or line.strip() in ("", margin.strip()) for line in lines):
        lines = [line[len(margin) :] for line in lines]
    return "\n".join(lines) + "\n"


def _bare_blocks(text: str, at_end: bool) -> Iterator[Block]:
    """The runs of code between lines of prose."""
    start = None
    position = 0
    while position < len(text):
        end = text.index("\n", position) + 1
        line = text[position:end]
        if is_code(line):
            code = (start is not None and bool(indent_of(line))) or bool(_SURELY_CODE.match(line.lstrip()))
            if code or _MAYBE_CODE.match(line.lstrip()):
                physical_end, end = end, line_end(text, position)
                code = code or end > physical_end or _is_statement(line.strip())
            if code and start is None:
                start = position
            elif not code and start is not None:
                yield Block(text[start:position])
                start = None
        position = end
    if start is not None:
        yield Block(text[start:], at_end=at_end)


def _is_statement(line: str) -> bool:
    tree = parse(line) or parse(line + "\n pass")
    if tree is None or not tree.body:
        return False
    return not isinstance(tree.body[0], ast.Expr) or isinstance(tree.body[0].value, ast.Call)
