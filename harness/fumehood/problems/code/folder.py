"""Reading one problem folder."""

import ast
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path

from fumehood.errors import InputError
from fumehood.problems import files
from fumehood.problems.code.problem import CodeProblem
from fumehood.problems.code.settings import Settings, read_settings
from fumehood.problems.code.statement import Statement, read_statement, signature
from fumehood.prompts.contexts import load_topic
from fumehood.runs.records import ProblemInfo

MAIN_FILES = ("problem.toml", "prompt.txt", "test_checks.py", "solution.py")
PARTS = (*MAIN_FILES, "driver.py", "data", "right", "wrong")
TRANSLATION = re.compile(r"prompt\.([a-z]{2,3}(?:-[a-z]{2,4})?)\.txt")


@dataclass(frozen=True)
class ProblemFolder:
    path: Path
    entries: Mapping[str, Path]  # by lower-case name
    settings: Settings
    statement: Statement
    problem: CodeProblem
    translations: tuple[CodeProblem, ...]

    def answers(self, subfolder: str) -> dict[str, str]:
        """The source of each answer in right/ or wrong/, by its path in the folder."""
        if subfolder not in self.entries:
            return {}
        return {
            f"{subfolder}/{path.name}": _read_python(path)[0]
            for path in files.children(files.real_folder(self.entries[subfolder]))
            if path.suffix.lower() == ".py"
        }


def is_problem_folder(path: Path) -> bool:
    """True for an unfinished one too, so that it is reported and not passed over."""
    return path.is_dir() and any(child.name.lower() in MAIN_FILES for child in files.children(path))


def problem_folders(suite: Path) -> list[Path]:
    """The problem folders in a suite, which may itself be one."""
    if not suite.is_dir():
        cure = " Name the folder that holds it." if suite.exists() else ""
        if (in_checkout := "problems" / suite).is_dir():
            cure = f" Is {in_checkout} meant?"
        raise InputError(f"{suite}: there is no such folder.{cure}")
    if is_problem_folder(suite):
        return [suite]
    return [files.real_folder(path) for path in files.children(suite) if is_problem_folder(path)]


def problem_name(path: Path) -> str:
    name = path.resolve().name
    if not re.fullmatch(r"\w[\w-]{0,79}", name):
        raise InputError(f"{path}: a problem is named by its folder, with up to 80 letters, digits, _ and -.")
    return name


def read_folder(path: Path) -> ProblemFolder:
    name = problem_name(path)
    entries = files.by_lower_case_name(path)
    settings = read_settings(_required(path, entries, "problem.toml"))
    statement = read_statement(_required(path, entries, "prompt.txt"))
    problem = CodeProblem(
        info=ProblemInfo(
            name=name,
            kind="code",
            topics=settings.topics,
            difficulty=settings.difficulty,
            expert=settings.expert,
            statement=statement.text,
        ),
        entry=statement.function.name,
        topic=load_topic(settings.context),
        checks=_read_checks(path, entries, settings.expert),
        solution=_read_solution(_required(path, entries, "solution.py"), statement.function.name),
        driver=_read_python(entries["driver.py"])[0] if "driver.py" in entries else "",
        files=files.read_data(files.real_folder(entries["data"])) if "data" in entries else {},
    )
    translations = tuple(
        _translate(problem, statement, entry, match[1])
        for file_name, entry in entries.items()
        if (match := TRANSLATION.fullmatch(file_name))
    )
    return ProblemFolder(path, entries, settings, statement, problem, translations)


def _required(folder: Path, entries: Mapping[str, Path], name: str, advice: str = "") -> Path:
    if name in entries:
        return entries[name]
    strays = [entry for entry in entries if entry not in PARTS and not TRANSLATION.fullmatch(entry)]
    strays += {f"{name}.txt"} & entries.keys()  # as Notepad saves it; prompt.txt.txt looks like a translation
    if nearest := get_close_matches(name, strays, n=1):
        advice = f" If {entries[nearest[0]].name} is meant, rename it."
    raise InputError(f"{folder}: {name} is missing.{advice}")


def _read_python(path: Path) -> tuple[str, ast.Module]:
    source = files.read_text(path)
    return source, files.parse_python(source, path)


def _read_solution(path: Path, entry: str) -> str:
    source, module = _read_python(path)
    if files.find_function(module, entry) is None:
        raise InputError(
            f"{path}: prompt.txt asks for {entry}, which is not defined here. Write it from `def` on."
        )
    return source


def _read_checks(folder: Path, entries: Mapping[str, Path], expert: bool) -> str:
    if expert and "test_checks.py" not in entries:
        return ""
    advice = " Only a problem with expert = true in problem.toml may go without checks."
    path = _required(folder, entries, "test_checks.py", advice)
    source, module = _read_python(path)
    if any(isinstance(node, ast.FunctionDef) and node.name.startswith("test") for node in ast.walk(module)):
        return source
    if expert:
        return ""
    raise InputError(f"{path}: no function's name starts with test_, so nothing is checked.{advice}")


def _translate(problem: CodeProblem, original: Statement, path: Path, language: str) -> CodeProblem:
    statement = read_statement(path)
    if signature(statement.function) != signature(original.function):
        raise InputError(
            f"{path}, line {statement.function.lineno}: "
            f"a translation keeps the signature of prompt.txt, {signature(original.function)}."
        )
    changes = {
        "name": f"{problem.info.name}.{language}",
        "language": language,
        "translation_of": problem.info.name,
        "statement": statement.text,
    }
    return replace(problem, info=problem.info.model_copy(update=changes))
