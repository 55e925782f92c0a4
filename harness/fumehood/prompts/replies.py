"""The program that a sample stands for."""

from dataclasses import replace

from fumehood.prompts.chat import chat_code, holds_whole_function
from fumehood.prompts.completions import continued_code, inserted_code
from fumehood.prompts.contexts import Topic
from fumehood.prompts.gap import find_gap
from fumehood.prompts.markup import answer_text
from fumehood.prompts.pieces import bound_by
from fumehood.prompts.program import assemble
from fumehood.prompts.syntax import logical_lines
from fumehood.runs.records import Sample

# Far past any answer. They bound the time that a runaway reply can take.
MOST_CHARACTERS = 300_000
MOST_LINES = 5_000


def program_from(sample: Sample, statement: str, entry: str, topic: Topic) -> str | None:
    """None where the reply holds no code. The reply is parsed, and never run."""
    if sample.form == "solution":
        return sample.reply if sample.reply.strip() else None
    gap = find_gap(statement)
    preamble = str(sample.facts.get("preamble", "\n".join(topic.imports)))
    if sample.form == "chat":
        text = _bounded(answer_text(sample.reply))
        if not gap.function and entry not in bound_by(gap.before) and entry and f"def {entry}(" in text:
            gap = replace(gap, above=gap.before, opening="", closing="", below=gap.after, function=entry)
        code = chat_code(text, gap, preamble, sample.truncated)
    elif sample.prompt:
        code = continued_code(_bounded(sample.reply), gap, preamble, saw_closing=sample.form == "infill")
    else:
        code = inserted_code(_bounded(sample.reply), gap, preamble)
    return assemble(preamble, *code) if code else None


def is_cut_short(sample: Sample, entry: str) -> bool:
    """Whether the token limit fell before the answer's end, and not in the talk that followed it."""
    if not (sample.truncated and entry):
        return sample.truncated
    if sample.form == "chat":
        return not holds_whole_function(_bounded(answer_text(sample.reply)), entry)
    # A completion is flagged only while its function is open, which comments at the margin leave it.
    *_, last_line = "", *logical_lines(_bounded(sample.reply).strip())
    return not last_line.startswith("#")


def _bounded(text: str) -> str:
    return "\n".join(text[:MOST_CHARACTERS].split("\n", MOST_LINES)[:MOST_LINES])
