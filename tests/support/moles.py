"""One tiny problem, for tests of prompts and replies."""

import ast

from fumehood.grading.job import Job
from fumehood.prompts.code import code_prompt
from fumehood.prompts.contexts import load_context, load_topic
from fumehood.prompts.replies import program_from
from fumehood.runs.records import Sample

SIGNATURE = 'def moles(m, M):\n    """Return the amount in mol of m grams at M g/mol."""'
STATEMENT = SIGNATURE + "\n    [insert]\n"
SOLUTION = "def moles(m, M):\n    return m / M\n"
CHECKS = """
def test_amounts(candidate):
    assert candidate.moles(36.0, 18.0) == 2.0
    assert candidate.moles(11.0, 44.0) == 0.25
"""


def prompt_for(style, context="custom", statement=STATEMENT):
    return code_prompt("moles", statement, SOLUTION, load_topic("python"), load_context(context), style)


def read(reply, form, statement=STATEMENT, **fields):
    sample = Sample(task_id="moles", form=form, reply=reply, **fields)
    return program_from(sample, statement, "moles", load_topic("python"))


def read_generated(reply, style="completion", context="custom", statement=STATEMENT):
    prompt = prompt_for(style, context, statement)
    return read(reply, prompt.form, statement, prompt=prompt.text, facts=dict(prompt.facts))


def job(program):
    return Job(program=program, checks=CHECKS, entry="moles")


def essence(program):
    """The program without its layout, comments, docstrings and the context's import."""
    tree = ast.parse(program.removeprefix("import math\n"))
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and ast.get_docstring(node) and len(node.body) > 1:
            del node.body[0]
    return ast.unparse(tree)
