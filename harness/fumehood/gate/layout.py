"""What can be said of a problem folder without running anything."""

import ast
from collections.abc import Iterator
from difflib import get_close_matches

from fumehood.problems.code.folder import PARTS, TRANSLATION, ProblemFolder
from fumehood.problems.code.settings import STANDARD_TOPICS
from fumehood.problems.code.statement import signature
from fumehood.problems.files import children, find_function, parse_python, real_folder


def layout_faults(folder: ProblemFolder) -> Iterator[str]:
    asked = signature(folder.statement.function)
    reference = find_function(parse_python(folder.problem.solution), folder.problem.entry)
    if reference and signature(reference) != asked:
        yield f"prompt.txt asks for {asked}, but solution.py has {signature(reference)}. Make them the same."


def layout_warnings(folder: ProblemFolder) -> Iterator[str]:
    problem = folder.problem
    if not ast.get_docstring(folder.statement.function):
        yield "prompt.txt has no docstring, so a model must guess the units and what to return."
    for topic in folder.settings.topics:
        if topic not in STANDARD_TOPICS and (nearest := get_close_matches(topic, STANDARD_TOPICS, 1, 0.62)):
            yield f"the topic {topic!r} will be scored apart from the standard {nearest[0]!r}. Is that meant?"
    for name, path in folder.entries.items():
        if name not in PARTS and not TRANSLATION.fullmatch(name) and not name.startswith(("readme", "licen")):
            nearest = get_close_matches(name, [part for part in PARTS if part not in folder.entries], 1)
            advice = f"If {nearest[0]} is meant, rename it." if nearest else "Input files go in data/."
            yield f"{path.name} is not used. {advice}"
    for subfolder in ("right", "wrong"):
        for path in children(real_folder(folder.entries[subfolder])) if subfolder in folder.entries else ():
            if path.suffix.lower() != ".py":
                yield f"{subfolder}/{path.name} is not used. An answer's name must end in .py."
    if problem.info.expert and not find_function(parse_python(problem.driver), "exhibit"):
        yield "driver.py defines no exhibit(), so raters will see an answer's code but not what it makes."
    if not problem.checks:
        yield "there are no checks, so this problem never counts in the automatic score."
        return
    yield from _checks_that_never_run(parse_python(problem.checks))
    if not folder.answers("wrong"):
        yield "wrong/ has no answer. Add a mistake that a student might make, to show that it fails."
    if not folder.answers("right"):
        yield "right/ has no answer. Add one written from the prompt alone, to show that it is enough."


def _checks_that_never_run(checks: ast.Module) -> Iterator[str]:
    used = {node.id for node in ast.walk(checks) if isinstance(node, ast.Name)}
    for node in checks.body:
        if not isinstance(node, ast.FunctionDef):
            continue
        never = f"test_checks.py, line {node.lineno}: {node.name} never runs"
        if node.name.startswith("test"):
            if find_function(checks, node.name) is not node:
                yield f"{never}, since a later check has the same name."
        elif "candidate" in (argument.arg for argument in node.args.args):
            is_fixture = any("fixture" in ast.unparse(decorator) for decorator in node.decorator_list)
            if node.name not in used and not is_fixture:
                yield f"{never}. A check's name must start with test_."
