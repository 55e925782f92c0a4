"""Reading a checkout of nlcc-data: under data/, each .yml names a prompt, a context and a test script."""

from collections.abc import Mapping
from pathlib import Path

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from fumehood.errors import InputError, invalid, unknown_name
from fumehood.problems import files
from fumehood.problems.code.folder import is_problem_folder
from fumehood.problems.code.settings import split_topics
from fumehood.problems.nlcc.contexts import TOPICS
from fumehood.problems.nlcc.needs import unmet_need
from fumehood.problems.nlcc.problem import CHECKS, NlccProblem, driver_for
from fumehood.prompts.gap import find_gap
from fumehood.runs.records import ProblemInfo
from fumehood.terminal import note

_YAML = (".yml", ".yaml")
_NOT_TOPICS = ("code", "human", "ch")  # judged by a script, judged by people, asked in Chinese


class _Description(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True, coerce_numbers_to_str=True)

    name: str = Field(pattern=r"^[^\n\t]{1,80}$")
    prompt: str = Field(min_length=1)
    context: str
    test: str | None = None
    categories: str | list[str] | None = None
    language: str = "python"


def _descriptions(suite: Path) -> list[Path]:
    """The .yml files of a checkout, or of its data/ folder. A suite of another kind has none."""
    data = suite if suite.resolve().name == "data" else suite / "data"
    if not data.is_dir() or is_problem_folder(suite):
        return []
    entries = files.children(files.real_folder(data))
    folders = [path for path in entries if path.is_dir()]
    if any((folder / "problem.toml").exists() for folder in folders):
        return []
    entries += [path for folder in folders for path in files.children(folder)]
    return [path for path in entries if path.suffix.lower() in _YAML]


def nlcc_problems(suite: Path) -> list[NlccProblem]:
    """A broken problem is named and skipped, since the user cannot be asked to mend it."""
    problems: dict[str, NlccProblem] = {}
    for path in _descriptions(suite):
        try:
            problem = _read_problem(path)
        except InputError as error:
            note(f"Skipped a broken problem. {error}")
            continue
        if (name := problem.info.name) in problems:
            name = f"{name}@{path.parent.name}.{path.stem}"
            note(f"{path}: the name {problem.info.name} is taken, so this one is called {name}.")
            problem.info = problem.info.model_copy(update={"name": name})
        problems[name] = problem
    return list(problems.values())


def _read_problem(path: Path) -> NlccProblem:
    beside = files.by_lower_case_name(files.real_folder(path.parent))
    description = _read_description(path)
    if description.language.lower() != "python":
        raise InputError(f"{path}: only Python is graded, and this is {description.language[:80]}.")
    if (topic := TOPICS.get(description.context.lower())) is None:
        raise unknown_name("context", description.context, TOPICS, str(path))
    is_inline = " " in description.prompt and description.prompt.lower() not in beside
    statement = description.prompt if is_inline else files.read_text(_named(description.prompt, beside, path))
    script_path = _named(description.test, beside, path) if description.test else None
    script = files.read_text(script_path) if script_path else ""
    parsed = files.parse_python(script, script_path or path)
    labels = description.categories or ""
    categories = split_topics(labels if isinstance(labels, str) else ",".join(labels))
    # The script of a problem that only people judge just runs the answer, and always reports success.
    is_checked = bool(parsed.body) and ("code" in categories or "human" not in categories)
    entry = find_gap(statement).function
    return NlccProblem(
        info=ProblemInfo(
            name=description.name,
            kind="code",
            topics=tuple(name for name in categories if name not in _NOT_TOPICS) or ("other",),
            language="zh" if "ch" in categories else "en",
            expert="human" in categories,
            self_reported=True,
            statement=statement,
        ),
        entry=entry,
        topic=topic,
        checks=CHECKS if is_checked else "",
        solution="",
        driver=driver_for(script, as_exhibit=bool(entry) and not is_checked),
        files={
            name: content
            for name, content in files.read_data(path.parent).items()
            if not name.lower().endswith((*_YAML, ".py", f"/{description.prompt.lower()}"))
        },
        unmet_need=unmet_need(parsed, topic),
    )


def _read_description(path: Path) -> _Description:
    try:
        table = yaml.safe_load(files.read_text(path))
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        raise InputError(f"{path}{f', line {mark.line + 1}' if mark else ''}: not valid YAML.") from None
    if not isinstance(table, dict):
        raise InputError(f"{path}: expected the keys name, prompt, context and test.")
    try:
        return _Description.model_validate({str(key).lower(): value for key, value in table.items()})
    except ValidationError as error:
        raise invalid(error, str(path)) from None


def _named(name: str, beside: Mapping[str, Path], description: Path) -> Path:
    """Looked up among the folder's own files, so that no name leads out of it."""
    if (key := name.lower().removeprefix("./")) not in beside:
        raise unknown_name("file", name, [path.name for path in beside.values()], str(description))
    return beside[key]
