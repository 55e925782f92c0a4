"""Finding the problems of a suite, and selecting among them."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from fumehood import paths
from fumehood.errors import InputError, unknown_name
from fumehood.problems.base import Problem
from fumehood.problems.code.folder import problem_folders, read_folder
from fumehood.problems.code.problem import CodeProblem
from fumehood.problems.entailment.problem import entailment_problems
from fumehood.problems.molecule.problem import molecule_problems
from fumehood.problems.nlcc.checkout import nlcc_problems
from fumehood.problems.options import ProblemOptions
from fumehood.terminal import note


def all_problems(options: ProblemOptions) -> list[Problem]:
    """Every problem of the suite, of every kind. Globs and topics are not applied."""
    if options.suite is None:
        code = _read(problem_folders(paths.PROBLEMS))
        return [*code, *entailment_problems(options), *molecule_problems(options)]
    if problems := nlcc_problems(options.suite) or _read(problem_folders(options.suite)):
        return list(problems)
    raise InputError(
        f"{options.suite}: there are no problems here. "
        "A suite is a problem folder, a folder of problem folders, or a checkout of nlcc-data."
    )


def select_problems(options: ProblemOptions) -> list[Problem]:
    """The problems that match a glob and have a topic. With neither, every code problem."""
    problems = _in_named_folders(options) or all_problems(options)
    if not options.problems and not options.topics:
        code = [problem for problem in problems if problem.info.kind == "code"]
        if disabled := [problem.info.name for problem in code if "disabled" in problem.info.topics]:
            note(f"Left out as disabled, unless named with --problems: {', '.join(disabled)}.")
        return [problem for problem in code if problem.info.name not in disabled]
    named = _named(problems, options.problems)
    selected = [problem for problem in _on_topics(problems, options.topics) if problem.info.name in named]
    if not selected:
        globs, topics = ", ".join(options.problems), " or ".join(options.topics)
        raise InputError(f"No problem that matches {globs} has the topic {topics}.")
    return selected


def require_options_to_apply(options: ProblemOptions, problems: Sequence[Problem]) -> None:
    """A --limit that did nothing would turn a cheap trial into a whole paid run."""
    given = options.model_dump(exclude_defaults=True, exclude={"suite", "problems", "topics"})
    if given and all(problem.info.kind == "code" for problem in problems):
        raise InputError(
            f"--{next(iter(given)).replace('_', '-')} does not apply to code problems. "
            "Choose with --problems or --topics, such as --problems ionic_liquids."
        )


def _in_named_folders(options: ProblemOptions) -> list[Problem]:
    """Where every glob is a bundled folder's name, the other folders need not be read."""
    if options.suite or options.topics or not options.problems:
        return []
    names = {glob.strip().lower() for glob in options.problems}
    folders = [folder for folder in problem_folders(paths.PROBLEMS) if folder.name.lower() in names]
    return list(_read(folders)) if len(folders) == len(names) else []


def _read(folders: Sequence[Path]) -> list[CodeProblem]:
    return [
        problem for folder in map(read_folder, folders) for problem in (folder.problem, *folder.translations)
    ]


def _named(problems: Sequence[Problem], globs: Sequence[str]) -> set[str]:
    names = [problem.info.name for problem in problems]
    named: set[str] = set()
    for glob in globs or ["*"]:
        matches = [name for name in names if fnmatchcase(name.lower(), glob.strip().lower())]
        if not matches:
            raise unknown_name("problem", glob, names)
        named.update(matches)
    return named


def _on_topics(problems: Sequence[Problem], topics: Sequence[str]) -> Sequence[Problem]:
    wanted = [topic.strip().lower() for topic in topics]
    known = {topic for problem in problems for topic in problem.info.topics}
    for topic in wanted:
        if topic not in known:
            raise unknown_name("topic", topic, known)
    return [problem for problem in problems if not wanted or set(wanted) & set(problem.info.topics)]
