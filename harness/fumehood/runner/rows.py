"""Answers that were made elsewhere: the rows of a samples file."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from fumehood.errors import InputError, invalid, unknown_name
from fumehood.problems.base import Problem
from fumehood.prompts.contexts import load_context
from fumehood.runs.records import Sample

MAX_LINE_CHARACTERS = 4_000_000
_FORMS = {"completion": "completion", "solution": "solution", "reply": "chat"}
_CONTEXT = "custom"


def read_rows(path: Path) -> Iterator[tuple[str, object]]:
    """Each row, with its place for messages."""
    try:
        with path.open(encoding="utf-8-sig") as file:
            for number, line in enumerate(iter(partial(file.readline, MAX_LINE_CHARACTERS), ""), 1):
                where = f"{path}, line {number}"
                if len(line) == MAX_LINE_CHARACTERS:
                    raise InputError(f"{where}: longer than the limit of {MAX_LINE_CHARACTERS:,} characters.")
                if line.strip():
                    yield where, _parse(line, where)
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None


def _parse(line: str, where: str) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError) as error:
        cause = (
            f"{error.msg}, column {error.colno}" if isinstance(error, json.JSONDecodeError) else "too large"
        )
        raise InputError(f"{where}: not JSON ({cause}). Each line must be one whole JSON object.") from None


class RowReader:
    def __init__(self, problems: Mapping[str, Problem]) -> None:
        self._problems = problems
        self._names = {name.lower(): name for name in problems}
        self._items: dict[str, dict[str, Mapping[str, Any]]] = {}

    def samples(self, rows: Iterable[tuple[str, object]]) -> Iterator[Sample]:
        """Numbered from 0 in each cell, in the order given."""
        seen: Counter[object] = Counter()
        for where, row in rows:
            try:
                # By way of JSON, so that what is accepted here can be stored and read back.
                sample = Sample.model_validate_json(json.dumps(self._fields(row, where)))
            except ValidationError as error:
                raise invalid(error, where) from None
            cell = sample.key[:-1]
            yield sample.model_copy(update={"sample": seen[cell]})
            seen[cell] += 1

    def _fields(self, given: object, where: str) -> dict[str, Any]:
        if not isinstance(given, Mapping):
            raise InputError(f"{where}: each line must be one JSON object, not a list or a bare value.")
        named = {str(key).strip().lower(): value for key, value in given.items()}
        row = {key: value for key, value in named.items() if value is not None}
        if not row.keys() & _FORMS and (nulls := [key for key in _FORMS if key in named]):
            row[nulls[0]] = ""  # a server's null content is an empty answer, and counts as one
        if not isinstance(row.get("task_id"), str):
            raise InputError(f"{where}: a row needs a task_id, which is a problem's name.")
        task_id = self._names.get(row["task_id"].strip().lower())
        if task_id is None:
            raise unknown_name("problem", row["task_id"], self._problems, where)
        keys = [key for key in _FORMS if key in row]
        if len(keys) != 1 or not isinstance(row[keys[0]], str):
            found = f"has {' and '.join(keys)}" if len(keys) > 1 else "has none"
            if len(keys) == 1:
                found = f"has {type(row[keys[0]]).__name__} in {keys[0]}"
            raise InputError(
                f"{where}: a row needs text in one of completion, solution or reply. This {found}."
            )
        answer = {"task_id": task_id, "reply": row[keys[0]].encode(errors="replace").decode()}
        if "form" in row and "prompt_id" in row:  # from another run's samples.jsonl
            return row | answer

        answer |= {"form": _FORMS[keys[0]], "temperature": row.get("temperature")}
        if not (items := self._items_of(task_id)):
            return answer | {"context": _CONTEXT}
        item = str(row.get("item", ""))
        if item not in items:
            raise unknown_name(f"item of {task_id}", item, items, where)
        return answer | {"item": item, "facts": items[item]}

    def _items_of(self, task_id: str) -> dict[str, Mapping[str, Any]]:
        if task_id not in self._items:
            prompts = self._problems[task_id].prompts([load_context(_CONTEXT)], "chat")
            self._items[task_id] = {prompt.item: prompt.facts for prompt in prompts if prompt.item}
        return self._items[task_id]
