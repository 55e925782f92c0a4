"""The model that knows every answer. It proves the rest of the harness."""

import threading
from collections.abc import Iterator, Sequence

from fumehood.models.base import Draw, Model, Reply
from fumehood.prompts.prompt import Prompt


class ReferenceModel(Model):
    style = "reference"

    def answer(
        self, prompt: Prompt, draws: Sequence[Draw], max_tokens: int, cancelled: threading.Event
    ) -> Iterator[list[Reply]]:
        yield [Reply(draw=draw, text=prompt.reference) for draw in draws]
