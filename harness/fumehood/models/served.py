"""`openai:` and `openai-completions:` models: what is asked of a server, and the samples that come of it."""

import re
import threading
from collections.abc import Iterator, Sequence
from typing import Any

from fumehood.errors import InputError, ModelError
from fumehood.models.base import Draw, Model, ModelOptions, Reply
from fumehood.models.credentials import public, secrets_in
from fumehood.models.responses import Choice, Response, read_response
from fumehood.models.server import FilteredError, RefusedError, Server
from fumehood.prompts.prompt import Prompt
from fumehood.runs.records import FILTERED

_TEXTS = ("model", "messages", "prompt", "suffix")
# These say what a sample is, so they come only from their own flags.
_RESERVED = (*_TEXTS, "temperature", "max_tokens", "n", "stream", "echo")
_TOO_LONG = re.compile(r"context[ _](?:length|size|window)|max_\w*tokens\W* is too large", re.IGNORECASE)
_OTHER_NAMES = {
    "n": "n|n_cmpl|one completion choice|multiple candidates|candidate_?count",
    "suffix": "suffix|insert",
}
_CURES = {
    "temperature": "Pass --temperatures default to sample at the model's own.",
    "suffix": "Pass --style completion: `insert` is then shown as not applicable.",
}
_SHORTEST_REAL_KEY = 16  # a placeholder such as EMPTY could be a word in an answer


class ServedModel(Model):
    def __init__(self, name: str, options: ModelOptions, chat: bool) -> None:
        self.style = options.style or ("chat" if chat else "infill")
        if (self.style == "chat") != chat:
            kind = "openai-completions" if chat else "openai"
            raise InputError(f"--style {self.style} needs the other endpoint: use {kind}:{name}.")
        for key in options.extra:
            if key in _RESERVED:
                raise InputError(f"--extra cannot set {key}: fumehood sets it, and labels samples by it.")
        self.concurrency = options.concurrency
        self._name = name
        self._options = options
        self._path = "/chat/completions" if chat else "/completions"
        self._chosen = options.model_dump(include={"top_k", "top_p"}, exclude_none=True) | options.extra
        self._server = Server(options.base_url, secrets_in(options.extra))
        self._refused: set[str] = set()  # learned from the server, and shared by all threads

    def details(self) -> dict[str, Any]:
        # No port: a server of one's own often comes back on another.
        return {"style": self.style, "host": self._server.host, **public(self._chosen)}

    def batches(self, draws: Sequence[Draw]) -> list[Sequence[Draw]]:
        size = self._options.batch_size
        temperatures = dict.fromkeys(draw.temperature for draw in draws)
        cells = [[draw for draw in draws if draw.temperature == temperature] for temperature in temperatures]
        return [cell[start : start + size] for cell in cells for start in range(0, len(cell), size)]

    def answer(
        self, prompt: Prompt, draws: Sequence[Draw], max_tokens: int, cancelled: threading.Event
    ) -> Iterator[list[Reply]]:
        for waiting in self.batches(draws):
            while waiting:
                body = self._body(prompt, waiting, max_tokens)
                try:
                    response = self._server.post(self._path, body, read_response, cancelled)
                except FilteredError:
                    response = Response([Choice("", FILTERED)] * len(waiting))
                except RefusedError as refusal:
                    self._refused.add(self._dispensable(refusal, body, prompt))
                    continue
                if response is None:
                    return
                if "suffix" in body and response.from_llama_cpp:
                    raise ModelError(f"llama.cpp ignores `suffix` without a word. {_CURES['suffix']}")
                replies = list(self._replies(response, waiting, prompt, body))
                yield replies
                waiting = waiting[len(replies) :]  # some servers ignore `n`

    def close(self) -> None:
        self._server.close()

    def _body(self, prompt: Prompt, draws: Sequence[Draw], max_tokens: int) -> dict[str, Any]:
        temperature = draws[0].temperature
        optional = {
            "n": len(draws) if len(draws) > 1 else None,
            "seed": draws[0].seed,
            "stop": list(prompt.stop[:4]) or None,
            "top_p": None if temperature is None else 1.0,  # some servers default to less
        }
        renamed = "max_tokens" in self._refused or "max_completion_tokens" in self._chosen
        body = {
            "model": self._name,
            "messages": [{"role": "user", "content": prompt.text}] if self.style == "chat" else None,
            "prompt": None if self.style == "chat" else prompt.text,
            "suffix": prompt.suffix if prompt.form == "infill" else None,
            "temperature": temperature,
            "max_completion_tokens" if renamed else "max_tokens": max_tokens,
            **{key: value for key, value in optional.items() if key not in self._refused},
            **self._chosen,
        }
        return {key: value for key, value in body.items() if value is not None}

    def _dispensable(self, refusal: RefusedError, body: dict[str, Any], prompt: Prompt) -> str:
        """The refused parameter, if a sample means the same without it. Else the run must stop."""
        said = str(refusal)
        if _TOO_LONG.search(said):
            raise ModelError(
                f"{prompt.task_id} and its reply do not fit the model's window. Lower --max-tokens, "
                f"or give the server a longer window. {said}"
            ) from None
        named = [
            key
            for key in body
            if re.search(rf"(?<![\w\\])(?:{_OTHER_NAMES.get(key, re.escape(key))})\b", said, re.I)
        ]
        if refusal.parameter in body:
            named = [str(refusal.parameter)]
        for key in named:
            is_renamed = key == "max_tokens" and self.style == "chat" and "max_completion_tokens" in said
            if is_renamed or (key in ("n", "seed", "stop", "top_p") and key not in self._chosen):
                return key
        for key in named:
            if key in _CURES or key in self._chosen:
                cure = _CURES.get(key, "Run again without it.")
                raise ModelError(f"{self._name} refuses `{key}`. {cure} {said}") from None
        raise ModelError(f"{self._server.address} refused the request for {prompt.task_id}. {said}") from None

    def _replies(
        self, response: Response, draws: Sequence[Draw], prompt: Prompt, body: dict[str, Any]
    ) -> Iterator[Reply]:
        parameters = public({key: value for key, value in body.items() if key not in _TEXTS})
        for draw, choice in zip(draws, response.choices, strict=False):
            # A server cannot see a function end. What it cuts after that is no loss.
            truncated = choice.hit_limit and not (prompt.is_complete and prompt.is_complete(choice.text))
            yield Reply(
                draw=draw,
                text=self._server.hide(choice.text, _SHORTEST_REAL_KEY),
                truncated=truncated,
                finish_reason=choice.finish_reason,
                reasoning=self._server.hide(choice.reasoning, _SHORTEST_REAL_KEY),
                served_by=self._server.hide(response.model, _SHORTEST_REAL_KEY),
                parameters=parameters,
                # Usage comes by the request, so it all counts in the first sample.
                prompt_tokens=response.prompt_tokens if draw is draws[0] else None,
                completion_tokens=response.completion_tokens if draw is draws[0] else None,
            )
