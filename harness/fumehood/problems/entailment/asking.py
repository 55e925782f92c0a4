"""Greedy questions to a helper model. Each reply is stored as it arrives, and never asked for again."""

import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

from filelock import FileLock
from pydantic import BaseModel

from fumehood.digests import digest
from fumehood.errors import FumehoodError, ModelError
from fumehood.models.base import Draw, Model
from fumehood.prompts.markup import answer_text
from fumehood.prompts.prompt import Prompt, Style
from fumehood.runs import journal
from fumehood.terminal import progress_bars


class Answer(BaseModel):
    key: str
    model: str
    prompt: str
    reply: str
    truncated: bool
    stop: str

    @property
    def visible(self) -> str:
        text = answer_text(self.reply).strip()
        return text.split(self.stop)[0] if self.stop else text


def plain_prompt(request: str, style: Style, *, cue: str, stop: str, reference: str = "") -> Prompt:
    """A request as a message, or followed by a cue for a model that only continues text."""
    if style in ("chat", "reference"):
        return Prompt(task_id="", form="chat", text=request, reference=reference)
    return Prompt(task_id="", form="completion", text=f"{request}\n{cue}", stop=(stop,))


class Asker:
    def __init__(self, spec: str, model: Model, store: Path) -> None:
        self._spec = spec
        self._model = model
        self._store = store
        self.cancelled = threading.Event()
        try:
            store.parent.mkdir(parents=True, exist_ok=True)
            store.touch()  # before anything is paid for
        except OSError as error:
            raise FumehoodError(f"Cannot write {store}: {error.strerror}.") from None
        self._known = {answer.key: answer for answer in journal.read(store, Answer)}

    def ask(self, prompt: Prompt, max_tokens: int) -> Answer:
        key = digest(self._spec, self._model.details(), prompt.id)
        # A reply that was cut short is worth asking for again only under another limit.
        cut_key = digest(key, max_tokens)
        if known := self._known.get(key) or self._known.get(cut_key):
            return known
        answer = None
        for replies in self._model.answer(prompt, [Draw(0.0, 0, 0)], max_tokens, self.cancelled):
            for reply in replies:
                answer = Answer(
                    key=cut_key if reply.truncated else key,
                    model=self._spec,
                    prompt=prompt.text,
                    reply=reply.text,
                    truncated=reply.truncated,
                    stop="".join(prompt.stop),
                )
                with FileLock(f"{self._store}.lock"), journal.Journal(self._store) as file:
                    file.append([answer], sync=True)
                self._known[answer.key] = answer
        if answer is None:
            raise ModelError(f"{self._spec} gave no reply.")
        return answer


def ask_all(spec: str, model: Model, prompts: Sequence[Prompt], max_tokens: int, out: Path) -> list[Answer]:
    """The answers in order. They are kept in a file beside `out`."""
    asker = Asker(spec, model, out.with_name(f"{out.name}.replies.jsonl"))
    with progress_bars() as bars, ThreadPoolExecutor(model.concurrency) as threads:
        bar = bars.add_task("Asking", total=len(prompts))
        try:
            futures = [threads.submit(asker.ask, prompt, max_tokens) for prompt in prompts]
            for future in as_completed(futures):
                future.result()
                bars.advance(bar)
        finally:
            # Requests that are under way are paid for: wait, so that their replies are stored.
            asker.cancelled.set()
            threads.shutdown(cancel_futures=True)
    return [future.result() for future in futures]
