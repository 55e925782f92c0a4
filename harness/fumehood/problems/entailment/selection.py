"""Reading which statements a reply selects. Patterns do it all: nothing in a reply is evaluated."""

import re
from collections.abc import Iterator

MAX_CHARACTERS = 50_000  # only the end of a longer reply is read

_YES = r"true|yes|entail(?:s|ed|ment)(?!\s?[:=])"
_NO = r"false|no|not\s(?:entailed|entail)|does\snot\sentail"
_VERDICT = rf"(?:(?P<yes>{_YES})|{_NO})(?!\w|\s?(?:/|or\s|\|)\s?(?:{_YES}|{_NO}))"
_NAME = r"(?:(?:statement|option|proposition)s?[\s_#]{0,2})"
_KEY = r"(?P<key>\d{1,3}|none(?:\sof\sthe\sabove)?)"
_FIELD = re.compile(rf"\bentail\w*\s?[:=]\s?(?:{_VERDICT}|(?P<bit>[01])\b)")
_NUMBER_FIELD = re.compile(rf"\b(?:statement|option|proposition|number|id|index)\w*\s?:\s?{_NAME}?{_KEY}\b")
# 3: {entails: true, confidence: 4}
_NESTED = re.compile(
    rf"(?<![\w.]){_NAME}?{_KEY}(?:\.\s[^{{}}:\n]{{0,400}})?\s?[:.)=]?\s?\{{(?P<body>[^{{}}]*)"
)
# {statement: 3, entails: true}
_RECORD = re.compile(r"\{[^{}]*")
# 3: true   or   3. Entails: yes   or   3: [true, 4]. A statement that begins with "No" is not a verdict.
_FLAT = re.compile(
    rf"(?:^|[{{,;])\s?(?:-\s)?{_NAME}?{_KEY}(?:\s?[:.)=-]|\x20)\s?[(\[]?(?:entail\w*\s?[:=]\s?)?"
    rf"(?:{_VERDICT}(?!\x20[a-z])|(?<=[:\s])(?P<bit>[01])(?=\s?[,}}]))",
    re.MULTILINE,
)
# 3. The statement repeated - true
_ECHOED = re.compile(
    rf"^(?:-\s)?{_NAME}?{_KEY}[.:)][^\n]{{0,400}}?(?:(?:\s[-–—]|:|\.)\s\(?|\s\(|\n(?:-\s)?entail\w*:\s?)"
    rf"{_VERDICT}(?!\x20[a-z])",
    re.MULTILINE,
)
# Answer: 1, 3 and 4. The list is possessive, so that a long run of digits cannot make it backtrack.
_NUMBERS = rf"(?:{_NAME}?\d{{1,3}}\b(?:\s?(?:,\s?and|,|and|&|;)\s?|\x20(?=\d))?){{1,60}}+"
_CHOICES = re.compile(
    r"(?:^|(?P<label>answers?(?:\sis|\sare)?:?"
    r"|(?<!not\s)(?<!nt\s)(?<!non-)entail(?:s|ing)?[a-z ]{0,30}(?::|\sis|\sare)))\s?[\[{(]?\s?"
    rf"(?P<list>{_NUMBERS}|(?:\d{{1,3}}[.)]\s)?none(?:\sof\sthe\sabove)?)"
    r"\s?[\]})]?(?:\sentails?(?:\sthe\sclaim)?)?\.?$",
    re.MULTILINE,
)


def read_selection(reply: str, none_number: int, shown: int) -> set[int] | None:
    """The numbers selected among 1 to `shown`, or None if the reply cannot be read."""
    text = _simplified(reply[-MAX_CHARACTERS:])
    for part in [*reversed(_objects(text)), text]:
        for reader in (_nested, _records, _flat, _echoed):
            if judged := dict(reader(part)):
                return _selected(judged, none_number, shown)
    chosen = _choices(text)
    return _selected(dict.fromkeys(chosen, True), none_number, shown) if chosen else None


def end_of_object(text: str) -> int | None:
    """Where the object that a completion begins with is closed."""
    start, end = next(_spans(text), (0, None))
    return None if text[:start].strip() else end


def _simplified(reply: str) -> str:
    """Lower case, without quotes or emphasis, and with each run of white space as one character."""
    text = re.sub("```\\w*|['\"‘’“”*`]", "", reply.casefold())
    return re.sub(r"\s+", lambda run: "\n" if "\n" in run[0] else " ", text).strip()


def _spans(text: str) -> Iterator[tuple[int, int | None]]:
    """The start and end of each outermost pair of braces. The last may have no end."""
    depth = start = 0
    for brace in re.finditer(r"[{}]", text):
        if brace[0] == "{":
            start = start if depth else brace.start()
            depth += 1
        elif depth:
            depth -= 1
            if not depth:
                yield start, brace.end()
    if depth:
        yield start, None


def _objects(text: str) -> list[str]:
    """Each attempt at an answer. Objects with no words between them are one attempt."""
    attempts: list[tuple[int, int | None]] = []
    for start, end in _spans(text):
        if attempts and not re.search(r"[^\W\d]", re.sub(_NAME, "", text[attempts[-1][1] : start])):
            start = attempts.pop()[0]
        attempts.append((start, end))
    # From the start of the line, which may hold the first key.
    return [text[max(text.rfind("\n", 0, start) + 1, start - 16) : end] for start, end in attempts]


def _is_yes(match: re.Match[str]) -> bool:
    return bool(match["yes"]) or match.groupdict().get("bit") == "1"


def _nested(text: str) -> Iterator[tuple[str, bool]]:
    for entry in _NESTED.finditer(text):
        if field := _FIELD.search(entry["body"]):
            yield entry["key"], _is_yes(field)


def _records(text: str) -> Iterator[tuple[str, bool]]:
    for record in _RECORD.findall(text):
        if (number := _NUMBER_FIELD.search(record)) and (field := _FIELD.search(record)):
            yield number["key"], _is_yes(field)


def _flat(text: str) -> Iterator[tuple[str, bool]]:
    return ((entry["key"], _is_yes(entry)) for entry in _FLAT.finditer(text))


def _echoed(text: str) -> Iterator[tuple[str, bool]]:
    return ((entry["key"], _is_yes(entry)) for entry in _ECHOED.finditer(text))


def _choices(text: str) -> list[str]:
    """The last plain list of numbers, by preference one that is called the answer."""
    text = re.sub(r"(?m)^(?:-\s)?(\d{1,3})\.?$", r"\1", text)
    text = re.sub(r"(?m)^(\d{1,3})\n(?=\d{1,3}$)", r"\1, ", text)
    lists = list(_CHOICES.finditer(text))
    # Among statements that are merely repeated, "6. None of the above" is no choice.
    repeats_statements = len(re.findall(r"(?m)^\d{1,3}[.)]\s", text)) > 1
    lists = [match for match in lists if match["label"]] or ([] if repeats_statements else lists)
    if not lists:
        return []
    return ["none"] if "none" in lists[-1]["list"] else re.findall(r"\d+", lists[-1]["list"])


def _selected(judged: dict[str, bool], none_number: int, shown: int) -> set[int] | None:
    by_number = {int(key) if key.isdecimal() else none_number: entails for key, entails in judged.items()}
    # A reply that counts from 0 could mean either of two statements by each number.
    if 0 in by_number or min(by_number) > shown:
        return None
    return {number for number, entails in by_number.items() if entails and number <= shown}
