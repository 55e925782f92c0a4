"""The credentials among a request's parameters, known by their names."""

import re
from typing import Any

HIDDEN = "[hidden]"
_SECRET_NAME = re.compile(r"(?:key|token|secret|password|authorization)$", re.IGNORECASE)


def _leaves_hidden(value: Any, found: list[str], is_secret: bool = False) -> Any:
    if isinstance(value, dict):
        return {
            name: _leaves_hidden(item, found, is_secret or bool(_SECRET_NAME.search(str(name))))
            for name, item in value.items()
        }
    if isinstance(value, list | tuple):
        return [_leaves_hidden(item, found, is_secret) for item in value]
    if not is_secret or value is None or isinstance(value, bool):
        return value
    found.append(str(value))  # a key of digits alone is read as a number
    return HIDDEN


def secrets_in(parameters: dict[str, Any]) -> list[str]:
    found: list[str] = []
    _leaves_hidden(parameters, found)
    return found


def public(parameters: dict[str, Any]) -> dict[str, Any]:
    return dict(_leaves_hidden(parameters, []))
