"""A problem's statement, split where the model writes."""

from dataclasses import dataclass
from functools import lru_cache

from fumehood.prompts.syntax import defined_name, first_indent, indent_of, logical_lines, top_level

INSERT = "[insert]"


@dataclass(frozen=True)
class Gap:
    """The statement is `above + opening + gap + closing + below`."""

    above: str  # top-level code before the function
    opening: str  # the function as far as the gap, with no space at its end
    closing: str  # the rest of the function
    below: str  # top-level code after the function
    indent: str  # of the line that holds the gap
    function: str  # empty where the model writes a script
    inline: bool = False  # the gap is part of a line, as in `return [insert]`

    @property
    def before(self) -> str:
        return self.above + self.opening

    @property
    def after(self) -> str:
        return self.closing + self.below


@lru_cache(maxsize=1024)
def find_gap(statement: str) -> Gap:
    """With no [insert], the gap is at the end: of the function if one comes last, else of the script."""
    head, marker, tail = statement.replace("\r\n", "\n").lstrip("\n").partition(INSERT)
    *above, opening = top_level(head.rstrip()) or [""]
    function = defined_name(opening)
    last_line = head.rpartition("\n")[2] if marker else ""
    if marker and (last_line or not _lacks_body(opening)):
        indent = indent_of(last_line)
    else:
        indent = _body_indent(opening) if function else ""
    inline = bool(last_line.strip())
    if not (function and (indent or inline)):
        return Gap("", head.rstrip(), tail.rstrip() + "\n", "", indent, "", inline)
    # The placeholder keeps what follows the gap on its line, and the lines under it, in one statement.
    closing, *below = top_level("_" + tail.rstrip())
    return Gap("".join(above), opening, closing[1:].rstrip() + "\n", "".join(below), indent, function, inline)


def _body_indent(function: str) -> str:
    return first_indent("".join(filter(indent_of, logical_lines(function)))) or "    "


def _lacks_body(opening: str) -> bool:
    return bool(defined_name(opening)) and opening.endswith((":", '"""', "'''"))
