"""Telling a contributor why their own code failed, in the terms of their own files."""

import re

from fumehood.grading.job import Outcome
from fumehood.problems.code.problem import CodeProblem

_ANSWERS_LINE = re.compile(r"(?<=\()(?:<answer>, )?line (\d+)\)$")
_BY_CANDIDATE = "A check takes the argument `candidate`, and calls the answer as candidate.{entry}(...)."
# The first that matches a failure's detail is given.
_CURES = {
    r"No module named 'solution'.*driver\.py": "driver.py calls {entry}(...) without importing it.",
    r"No module named 'solution'|name 'candidate' is not|'Candidate' object is not callable": _BY_CANDIDATE,
    r"name '{entry}' is not defined \(test_checks": _BY_CANDIDATE,
    r"NameError: .*\((driver|test_checks)\.py": "That file needs imports of its own.",
    r"NameError": "Only this is imported before it: {imports}. Add an import, or change `context`.",
    r"No module named": "docs/sandbox.md lists the packages in the sandbox.",
    r"is not plain data": "Build such objects, and reduce them to data, in driver.py: see docs/problems.md.",
    r"for \|: '(type|_GenericAlias)'|'type' object is not subscriptable": (
        "Code runs on Python 3.8, which has no `float | None` or `list[float]`."
    ),
    r"does not define": "Delete the file if it is left from the template.",
}


def explain(outcome: Outcome, problem: CodeProblem, name: str, source: str) -> str:
    """`source` is the file `name`, with which the outcome's program ends."""
    lines_before = outcome.program.rstrip().count("\n") - source.rstrip().count("\n")

    def own_line(match: re.Match[str]) -> str:
        line = int(match[1]) - lines_before
        return f"{name}, line {line})" if line > 0 else match[0]

    reason = str(outcome.reason or outcome.status).replace("_", " ").capitalize()
    if outcome.status == "ungraded" and not outcome.check:
        reason = "It stopped"
    heading = f"{reason} in {outcome.check}" if outcome.check else reason
    detail = _ANSWERS_LINE.sub(own_line, outcome.detail)
    told = f"{heading}:\n{detail}" if detail else heading
    return "\n".join(
        filter(None, [told, _cure(outcome.detail, problem), _about_marked_data(outcome, problem)])
    )


def _cure(detail: str, problem: CodeProblem) -> str:
    names = {"entry": problem.entry, "imports": "; ".join(problem.topic.imports)}
    cures = (cure for pattern, cure in _CURES.items() if re.search(pattern.format(**names), detail))
    return next(cures, "").format(**names)


def _about_marked_data(outcome: Outcome, problem: CodeProblem) -> str:
    marked = [name for name, content in problem.files.items() if content.startswith(b"\xef\xbb\xbf")]
    if marked and outcome.detail.startswith(("KeyError", "ValueError")):
        return f"{marked[0]} begins with a byte-order mark, as Excel saves it. Read it as utf-8-sig."
    return ""
