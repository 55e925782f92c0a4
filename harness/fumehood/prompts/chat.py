"""Finding the answer in a chat reply. Statements are kept or left out, and never changed."""

import ast
import re
from collections.abc import Sequence
from typing import NamedTuple

from fumehood.prompts.blocks import Block, code_blocks, inline_blocks
from fumehood.prompts.bodies import is_returning, split_body
from fumehood.prompts.gap import INSERT, Gap
from fumehood.prompts.pieces import BUILTINS, Piece, bound_by, needed, pieces_of, without_examples
from fumehood.prompts.syntax import first_indent, is_code, logical_lines, parse, reindent

_TALK = frozenset({"print", "input", "exit", "quit", "help", "display"})
_ELISION = re.compile(r"#[ (\[]*(?:\.\.\.|…|(?:the )?rest of (?:the )?(?:function|code))|\.\.\. *#", re.I)
_REFERS_BACK = re.compile(r"\b(?:rest|before|above|unchanged|same|existing|previous)\b", re.IGNORECASE)


class _Answer(NamedTuple):
    block: int
    pieces: list[Piece]  # all of that block
    function: Piece


def chat_code(text: str, gap: Gap, preamble: str, truncated: bool = False) -> list[str] | None:
    """The parts of the program that follow the preamble, or None where the reply holds no code."""
    blocks = code_blocks(text)
    if not gap.function:
        return _script(blocks, gap)
    return _function(blocks, text, gap, preamble, truncated) or _function(
        inline_blocks(text), text, gap, preamble
    )


def holds_whole_function(text: str, function: str) -> bool:
    """Whether the reply went on past the end of a version of the function."""
    for block in code_blocks(text):
        pieces = _pieces(block)[: -1 if block.at_end else None]
        if any(piece.defines == function and not _is_stub(piece) for piece in pieces):
            return True
    return False


def _pieces(block: Block) -> list[Piece]:
    return pieces_of(reindent(block.code, first_indent(block.code), ""))


def _function(
    blocks: Sequence[Block], text: str, gap: Gap, preamble: str, truncated: bool = False
) -> list[str] | None:
    pieces = [_pieces(block) for block in blocks]
    everything = [_Answer(number, group, piece) for number, group in enumerate(pieces) for piece in group]
    defined = {candidate.function.defines for candidate in everything}
    versions = [
        candidate for candidate in everything if _is_version(candidate.function, gap.function, defined)
    ]
    written = [version for version in versions if not _is_stub(version.function)]
    whole = [version for version in written if not _is_excerpt(version.function)]
    answer = (
        _last_word(whole or written, blocks, truncated)
        or _last_body(blocks, gap, text.strip())
        or _last_word([version for version in versions if not _is_echo(version.function)], blocks, truncated)
    )
    if answer:
        return [gap.above, *_with_its_needs(answer, blocks, pieces, gap, preamble), gap.below]
    # A function under another name is the model's mistake, and grading will say so.
    misnamed = [group for group in pieces if any(piece.defines not in ("", gap.function) for piece in group)]
    if misnamed and not versions:
        return [gap.above, *(piece.text for piece in misnamed[-1] if piece.is_declaration)]
    return None


def _script(blocks: Sequence[Block], gap: Gap) -> list[str] | None:
    code = [block for block in blocks if block.python and any(map(is_code, logical_lines(block.code)))]
    if not code:
        return None
    script = max(code, key=lambda block: (block.fenced, len(block.code))).code
    return [gap.before, reindent(script, first_indent(script), ""), gap.after]


def _is_version(piece: Piece, function: str, defined: set[str]) -> bool:
    if isinstance(piece.node, ast.Assign) and function in piece.binds:
        value = piece.node.value
        return isinstance(value, ast.Lambda) or (isinstance(value, ast.Name) and value.id in defined)
    return piece.defines == function


def _own_statements(function: Piece) -> list[ast.stmt] | None:
    """A function's statements, less its docstring, `...` and a copied [insert]."""
    node = function.node
    if node is None or INSERT in function.text:
        tree = parse(function.text.replace(INSERT, "...")) or parse(function.text.rstrip() + "\n ...")
        node = tree.body[0] if tree and tree.body else None
    if not isinstance(node, ast.FunctionDef):
        return None
    return [
        each
        for each in node.body
        if not (isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant))
    ]


def _is_echo(function: Piece) -> bool:
    return _own_statements(function) == []


def _is_stub(function: Piece) -> bool:
    body = _own_statements(function)
    if body is None:
        return False
    has_marker = any(line.strip() == INSERT for line in logical_lines(function.text))
    return (has_marker and len(body) <= 1) or all(isinstance(node, ast.Pass | ast.Raise) for node in body)


def _is_excerpt(function: Piece) -> bool:
    """Whether it leaves out part of a version that was given before, as in `# ... rest as before`."""
    lines = [line.strip() for line in logical_lines(function.text)]
    returns = any(re.match(r"(?:return|yield)\b", line) for line in lines)
    return any(
        line == "..." or (_ELISION.match(line) and (not returns or _REFERS_BACK.search(line)))
        for line in lines
    )


def _last_word(versions: list[_Answer], blocks: Sequence[Block], truncated: bool) -> _Answer | None:
    """A later version corrects an earlier, unless the token limit broke it off or it is only prose."""
    sound = [
        version
        for version in versions
        if (version.function.node or blocks[version.block].fenced)
        and not (truncated and blocks[version.block].at_end and version.function is version.pieces[-1])
    ]
    in_python = [version for version in sound if blocks[version.block].python]
    return next(reversed(in_python or sound or versions), None)


def _last_body(blocks: Sequence[Block], gap: Gap, whole: str) -> _Answer | None:
    """The likeliest block to be a body with no signature: one that returns, and then one in a fence."""
    best: tuple[tuple[bool, bool], _Answer] | None = None
    for number, block in enumerate(blocks):
        body = split_body(block.code, gap)
        own = pieces_of(reindent(body.text, gap.indent, ""))
        rest = pieces_of(body.rest)
        if body.is_empty or any(piece.defines == gap.function for piece in own + rest):
            continue
        returns = any(map(is_returning, own))
        # With no `return`, it may be a script's lines or a formula in the prose.
        plausible = (
            block.fenced
            or bool(first_indent(block.code) or gap.closing.strip())
            or block.code.strip() == whole
        )
        if not returns and not (plausible and block.python and any(_does_work(piece) for piece in own)):
            continue
        function = body.function(gap)
        rank = (returns, block.fenced)
        if best is None or rank >= best[0]:
            best = rank, _Answer(number, [*pieces_of(body.imports), function, *rest], function)
    return best[1] if best else None


def _does_work(piece: Piece) -> bool:
    if piece.node is None or piece.is_declaration:
        return False
    return not isinstance(piece.node, ast.Expr | ast.AnnAssign) or bool(piece.changes or piece.calls)


def _with_its_needs(
    answer: _Answer, blocks: Sequence[Block], pieces: Sequence[list[Piece]], gap: Gap, preamble: str
) -> list[str]:
    position = answer.pieces.index(answer.function)
    own = without_examples(answer.pieces, gap.function)
    before = set(answer.pieces[:position])
    imported = bound_by(preamble) | bound_by(gap.above)
    imported |= {name for piece in own if piece.is_import for name in piece.binds}
    roots = {answer.function}
    for piece in own:
        if piece in before:
            if piece.is_import or _is_setting(piece, imported):
                roots.add(piece)
        elif gap.function in piece.binds | piece.changes:
            roots.add(piece)

    def may_lend(piece: Piece, block: Block) -> bool:
        # A formula in the prose, or a variable of an example, must not shadow a name that has a value.
        return piece.is_declaration or (block.fenced and not piece.binds & taken)

    taken = BUILTINS | imported
    others = [
        [piece for piece in without_examples(group, gap.function) if may_lend(piece, block)]
        for number, (block, group) in enumerate(zip(blocks, pieces, strict=True))
        if number != answer.block and block.python
    ]
    if not blocks[answer.block].fenced:  # prose between bare statements does not part them
        others.insert(
            0, without_examples([p for group in pieces[: answer.block] for p in group], gap.function)
        )
    wanted = {name for root in roots for name in root.reads} - {gap.function}
    kept = roots | needed(wanted, own, *reversed(others))
    groups = [answer.pieces if number == answer.block else group for number, group in enumerate(pieces)]
    return [piece.text for group in groups for piece in group if piece in kept]


def _is_setting(piece: Piece, imported: frozenset[str]) -> bool:
    """Whether it only sets a library up, as `np.random.seed(0)` does."""
    if piece.binds or piece.calls & _TALK or not piece.changes:
        return False
    return piece.reads <= imported | BUILTINS
