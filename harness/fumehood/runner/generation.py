"""Asking a model, from as many threads as it takes, and storing each reply the moment it comes."""

import threading
import time
from collections.abc import Callable, Iterator
from typing import Self

from fumehood.models.base import Model, Reply
from fumehood.prompts.prompt import Prompt
from fumehood.runner.plan import Request
from fumehood.runs.records import Sample
from fumehood.runs.writer import RunWriter

GRACE_SECONDS = 10  # for replies that are on their way, and so paid for, when a run stops


class Generation:
    def __init__(
        self,
        model: Model,
        requests: Iterator[Request],
        writer: RunWriter,
        on_stored: Callable[[list[int]], None],
        on_error: Callable[[BaseException], None],
    ) -> None:
        self._model, self._requests, self._writer = model, requests, writer
        self._on_stored, self._on_error = on_stored, on_error
        self._taking = threading.Lock()
        self._cancelled = threading.Event()
        self._threads = [threading.Thread(target=self._work, daemon=True) for _ in range(model.concurrency)]

    def __enter__(self) -> Self:
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._cancelled.set()
        deadline = time.monotonic() + GRACE_SECONDS
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))

    def _next(self) -> Request | None:
        with self._taking:
            return None if self._cancelled.is_set() else next(self._requests, None)

    def _work(self) -> None:
        try:
            while request := self._next():
                for replies in self._model.answer(
                    request.prompt, request.draws, request.max_tokens, self._cancelled
                ):
                    samples = [_sample(request.prompt, reply) for reply in replies]
                    self._on_stored(self._writer.add_samples(samples))
        except BaseException as error:
            self._cancelled.set()
            self._on_error(error)


def _sample(prompt: Prompt, reply: Reply) -> Sample:
    return Sample(
        task_id=prompt.task_id,
        item=prompt.item,
        context=prompt.context,
        temperature=reply.draw.temperature,
        sample=reply.draw.sample,
        form=prompt.form,
        reply=reply.text,
        truncated=reply.truncated,
        finish_reason=reply.finish_reason,
        reasoning=reply.reasoning,
        served_by=reply.served_by,
        prompt_id=prompt.id,
        prompt=prompt.text,
        suffix=prompt.suffix,
        parameters=dict(reply.parameters),
        prompt_tokens=reply.prompt_tokens,
        completion_tokens=reply.completion_tokens,
        facts=dict(prompt.facts),
    )
