"""Where a completion ends."""

from fumehood.prompts.gap import Gap
from fumehood.prompts.syntax import top_level


def stops(gap: Gap) -> tuple[str, ...]:
    return ("\n# end\n",)


def is_complete(text: str, gap: Gap, preamble: str) -> bool:
    return len(top_level("_" + text)) > 1
