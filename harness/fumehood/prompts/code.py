"""The prompt for a code problem, in the form that a model takes."""

from functools import partial

from fumehood.prompts.completions import is_complete, stops
from fumehood.prompts.contexts import Context, Topic
from fumehood.prompts.gap import INSERT, Gap, find_gap
from fumehood.prompts.program import assemble
from fumehood.prompts.prompt import Prompt, Style
from fumehood.prompts.versions import environment_sentence


def code_prompt(
    task_id: str, statement: str, solution: str, topic: Topic, context: Context, style: Style
) -> Prompt:
    gap = find_gap(statement)
    preamble = _paragraphs(context.header, "\n".join(topic.imports) if context.imports else "")
    # The preamble goes with each sample, so that grading needs no context file.
    prompt = partial(Prompt, task_id=task_id, context=context.name, facts={"preamble": preamble})
    shown = _paragraphs(preamble, statement.replace("\r\n", "\n"))
    if style == "reference":
        return prompt(form="solution", text=shown, reference=whole_program(solution, topic, context))
    if style == "chat":
        return prompt(form="chat", text=_request(shown, gap))
    # The text ends with no newline: tokenizers join one to the indent after it, so a bare newline
    # tells the model that the function is over.
    if style == "infill" and context.infill != "never":
        return prompt(form="infill", text=_paragraphs(preamble, gap.before), suffix=gap.after)
    return prompt(
        form="completion",
        text=_paragraphs(preamble, topic.example if context.imports else "", gap.before),
        stop=stops(gap),
        is_complete=partial(is_complete, gap=gap, preamble=preamble),
    )


def whole_program(source: str, topic: Topic, context: Context) -> str:
    """A whole function, such as a reference, after the context. It gets the topic's imports in any case."""
    return assemble(_paragraphs(context.header, "\n".join(topic.imports)), source)


def _paragraphs(*parts: str) -> str:
    return "\n\n".join(part.strip("\n").rstrip() for part in parts if part.strip())


def _request(code: str, gap: Gap) -> str:
    if gap.function and not gap.after.strip() and not gap.inline:
        # Small models copy a marker instead of replacing it, and at the end it says nothing.
        code = code.removesuffix(INSERT).rstrip()
    what = f"the function `{gap.function}`" if gap.function else "the script"
    where = f" by replacing {INSERT}" if INSERT in code else ""
    return (
        f"{environment_sentence()}\n\n"
        f"```python\n{code}\n```\n\n"
        f"Complete {what}{where}. Reply with all of it, and the imports it needs, in one Python code block."
    )
