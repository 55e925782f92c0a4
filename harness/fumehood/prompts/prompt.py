"""One question, ready for a model."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from fumehood.digests import digest
from fumehood.runs.records import Form

# What a model takes: a conversation, text to continue, that or a gap to fill, or no text at all.
Style = Literal["chat", "completion", "infill", "reference"]


@dataclass(frozen=True, kw_only=True)
class Prompt:
    task_id: str
    item: str = ""
    context: str = ""
    form: Form
    text: str  # the user's message, the text to continue, or the text before the gap
    suffix: str = ""  # the text after the gap
    # Both only save tokens: the reader cuts a reply at the same place whether or not the model stopped.
    stop: tuple[str, ...] = ()
    is_complete: Callable[[str], bool] | None = None
    reference: str = ""  # a right reply, which only the reference model looks at
    facts: Mapping[str, Any] = field(default_factory=dict)  # stored with each sample

    @property
    def id(self) -> str:
        return digest(self.form, self.text, self.suffix)
