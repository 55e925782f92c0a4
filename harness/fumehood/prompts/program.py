"""Joining a context and an answer into one program."""

from fumehood.prompts.syntax import logical_lines


def assemble(*parts: str) -> str:
    """The parts in order, but for `__future__` imports, which Python takes only at the top."""
    future: list[str] = []
    paragraphs = []
    for part in parts:
        kept: list[str] = []
        for line in logical_lines(part.rstrip() + "\n"):
            (future if line.startswith("from __future__ import") else kept).append(line)
        paragraphs.append("".join(kept).strip("\n"))
    return "".join(future) + "\n\n\n".join(filter(None, paragraphs)) + "\n"
