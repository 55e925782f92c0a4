"""Where a completion ends, and the program that it makes."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from fumehood.prompts.bodies import is_returning, split_body
from fumehood.prompts.chat import chat_code
from fumehood.prompts.gap import Gap
from fumehood.prompts.markup import has_end_token, until_end_token
from fumehood.prompts.pieces import BUILTINS, Piece, bound_by, describe, needed, pieces_of, without_examples
from fumehood.prompts.syntax import first_indent, is_code, logical_lines, parse, reindent, top_level

_END_MARKER = re.compile(r"# ?end\s*", re.IGNORECASE)
_MAIN_GUARD = "if __name__"
_AT_MARGIN = re.compile(r"\n\S")
# A model that leans on an undefined name may go on for ever without defining it.
_PATIENCE = 4
_MOST_FOLLOWING = 40


def stops(gap: Gap) -> tuple[str, ...]:
    """A new `def` is no stop, because it may be a helper."""
    return ("\n# end\n", "\n" + _MAIN_GUARD) if gap.function else ("\n# end\n",)


def is_complete(text: str, gap: Gap, preamble: str) -> bool:
    """Whether more text would leave `continued_code` as it is."""
    if has_end_token(text):
        return True
    if not _AT_MARGIN.search(text):
        return False
    text = until_end_token(text)
    if len(_until_marker(text, gap, growing=True)) < len(text):
        return True
    if not gap.function or not _continues_line(text, gap):
        return False
    body, *following = top_level("_" + text)
    # The last statement may not be over, but its start shows that the one before it is.
    return bool(following) and _helpers(gap.opening + body[1:], following[:-1], gap, preamble)[1]


def continued_code(reply: str, gap: Gap, preamble: str, saw_closing: bool) -> list[str] | None:
    """The code of a reply to our own prompt, which stops at the last character before the gap."""
    if not saw_closing and gap.function:
        gap = replace(gap, closing="\n")
    text = _until_marker(until_end_token(reply), gap)
    if not _continues_line(text, gap):
        return inserted_code(text, gap, preamble)
    body, *following = top_level("_" + text) if gap.function else ["_" + text]
    first_line, *lines = logical_lines(body)
    if not any(map(is_code, [first_line[1:], *lines])):
        return None
    function = gap.opening + body[1:].rstrip() + gap.closing
    helpers, _ = _helpers(function, following, gap, preamble)
    return [gap.above, function, *(piece.text for piece in helpers), gap.below]


def inserted_code(reply: str, gap: Gap, preamble: str) -> list[str] | None:
    """The code of text that takes the place of [insert]."""
    text = _until_marker(until_end_token(reply), gap)
    if not gap.function:
        script = reindent(text, first_indent(text), gap.indent).rstrip()
        return [f"{gap.before}\n{script}{gap.after}"] if any(map(is_code, logical_lines(text))) else None
    body = split_body(text, gap)
    function = body.function(gap)
    following = pieces_of(body.rest)
    returns = any(map(is_returning, pieces_of(reindent(body.text, gap.indent, ""))))
    restated = not returns and any(piece.defines == gap.function for piece in following)
    # A whole function, or a chat reply, may have been given in the place of a body.
    misplaced = not first_indent(text) and (
        body.is_empty or restated or ("```" in text and not function.node)
    )
    if misplaced and (code := chat_code(text, gap, preamble)):
        return code
    if body.is_empty:
        return None
    following = without_examples(following, gap.function)
    kept = needed(function.reads, following)
    helpers = (piece.text for piece in following if piece in kept)
    return [gap.above, body.imports, function.text, *helpers, gap.below]


def _until_marker(text: str, gap: Gap, growing: bool = False) -> str:
    def goes_on(line: str) -> bool:
        if _END_MARKER.fullmatch(line):
            return growing and not line.endswith("\n")  # it may yet become "# endothermic"
        return not (gap.function and line.startswith(_MAIN_GUARD))

    return "".join(takewhile(goes_on, logical_lines(text)))


def _continues_line(text: str, gap: Gap) -> bool:
    """Some servers begin their text on the next line, as if the prompt had ended with a newline."""
    first_line = text.partition("\n")[0]
    if gap.inline or not is_code(first_line):
        return True
    if first_line.startswith(("  ", "\t")):
        return False
    *_, last_line = "", *logical_lines(gap.opening)
    if not is_code(last_line):  # the model goes on with a comment, unless this is code
        return parse(first_line.strip()) is None or first_line.startswith(" ")
    return not last_line.endswith((":", '"""', "'''")) and parse(last_line.lstrip() + first_line) is not None


def _helpers(function: str, following: Sequence[str], gap: Gap, preamble: str) -> tuple[list[Piece], bool]:
    """What the function needs of the statements after it, and whether the search is over."""
    known = BUILTINS | bound_by(preamble) | bound_by(gap.above) | bound_by(gap.below) | {gap.function}
    wanted = describe(function).reads - known
    if not wanted:
        return [], True
    seen: list[Piece] = []
    kept: list[Piece] = []
    idle = 0
    for statement in following[:_MOST_FOLLOWING]:
        seen.append(describe(statement))
        useful = needed(wanted, without_examples(seen, gap.function))
        kept = [piece for piece in seen if piece in useful]
        idle = 0 if seen[-1] in useful else idle + 1
        missing = wanted.union(*(piece.reads for piece in kept)).difference(known, *(p.binds for p in kept))
        if idle >= (_PATIENCE if missing else 1):
            return kept, True
    return kept, len(following) >= _MOST_FOLLOWING
