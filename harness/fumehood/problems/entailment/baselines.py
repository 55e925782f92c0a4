"""Rules that know no chemistry. A model has shown knowledge only where it beats them all."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

# From a claim and its options to the indices chosen. Choosing none means None.
Rule = Callable[[str, Sequence[str]], Iterable[int]]

_USUAL_RIGHT = 2  # the commonest number of right options in the authors' bank


@lru_cache(maxsize=2**17)
def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", text.casefold()))


def begins(short: str, long: str) -> bool:
    start, whole = _words(short), _words(long)
    return len(start) < len(whole) and whole[: len(start)] == start


def overlap(first: str, second: str) -> float:
    """The Jaccard index of two texts' words."""
    these, those = set(_words(first)), set(_words(second))
    return len(these & those) / (len(these | those) or 1)


def only_none(claim: str, options: Sequence[str]) -> list[int]:
    return []


def shortest(claim: str, options: Sequence[str]) -> list[int]:
    return sorted(range(len(options)), key=lambda index: len(options[index]))[:_USUAL_RIGHT]


def word_overlap(claim: str, options: Sequence[str]) -> list[int]:
    return sorted(range(len(options)), key=lambda index: -overlap(claim, options[index]))[:_USUAL_RIGHT]


def prefix(claim: str, options: Sequence[str]) -> list[int]:
    return [index for index, text in enumerate(options) if any(begins(text, other) for other in options)]


RULES: dict[str, Rule] = {
    "only_none": only_none,
    "shortest": shortest,
    "word_overlap": word_overlap,
    "prefix": prefix,
}
