"""The program that a sample stands for."""

import re

from fumehood.prompts.contexts import Topic
from fumehood.prompts.gap import find_gap
from fumehood.prompts.program import assemble
from fumehood.prompts.syntax import first_indent, reindent, top_level
from fumehood.runs.records import Sample


def program_from(sample: Sample, statement: str, entry: str, topic: Topic) -> str | None:
    """None where the reply holds no code."""
    if not sample.reply.strip():
        return None
    if sample.form == "solution":
        return sample.reply
    gap = find_gap(statement)
    preamble = str(sample.facts.get("preamble", "\n".join(topic.imports)))
    code = sample.reply
    if sample.form == "chat" and (fences := re.findall(r"```\w*\n(.*?)```", code, re.DOTALL)):
        code = fences[0]
    if f"def {entry}(" in code:
        return assemble(preamble, gap.above, code)
    body = top_level(reindent(code, first_indent(code), gap.indent))[0]
    return assemble(preamble, f"{gap.before}\n{body}{gap.after}")
