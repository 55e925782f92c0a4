"""How each family of code models is shown a gap."""

from collections.abc import Container
from typing import NamedTuple


class InfillFormat(NamedTuple):
    """The tokens that come before the prefix, between prefix and suffix, and after the suffix."""

    name: str
    start: tuple[str, ...]
    gap: tuple[str, ...]
    end: tuple[str, ...]


FORMATS = (
    InfillFormat("starcoder", ("<fim_prefix>",), ("<fim_suffix>",), ("<fim_middle>",)),
    InfillFormat("santacoder", ("<fim-prefix>",), ("<fim-suffix>",), ("<fim-middle>",)),
    InfillFormat(
        "qwen-coder", ("<|fim_prefix|>",), ("<|fim_suffix|>",), ("<|fim_middle|>",)
    ),  # and CodeGemma
    InfillFormat("codellama", ("▁<PRE>",), ("▁<SUF>",), ("▁<MID>",)),
    InfillFormat("deepseek-coder", ("<｜fim▁begin｜>",), ("<｜fim▁hole｜>",), ("<｜fim▁end｜>",)),
    InfillFormat("incoder", (), ("<|mask:0|>",), ("<|mask:1|>", "<|mask:0|>")),
)


def infill_format(vocabulary: Container[str]) -> InfillFormat | None:
    for candidate in FORMATS:
        if all(token in vocabulary for token in (*candidate.start, *candidate.gap, *candidate.end)):
            return candidate
    return None
