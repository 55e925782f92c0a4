"""Sampling many continuations of one prompt at once.

Samples that have written the same tokens so far share one row of the batch. So the prompt is read once,
a row splits where its samples part ways, and it leaves the batch when they have all finished.
"""

import inspect
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import torch

from fumehood.errors import ModelError


@dataclass(eq=False)
class Continuation:
    temperature: float
    generator: random.Random  # its own, so that it does not matter what else is in the batch
    tokens: list[int] = field(default_factory=list)
    row: int = 0


@dataclass(frozen=True)
class Sampler:
    network: Any
    top_k: int | None = None
    top_p: float | None = None

    def run(
        self,
        prompt: Sequence[int],
        continuations: Sequence[Continuation],
        is_finished: Callable[[list[int]], bool],
        first_choices: Sequence[int] = (),
    ) -> Iterator[list[Continuation]]:
        """At each step, add a token to every unfinished continuation, and yield those that it finished."""
        live = list(continuations)
        inputs, cache = [list(prompt)], None
        # Logits for every position of a long prompt would take more memory than the weights.
        takes = inspect.signature(self.network.forward).parameters
        last_only = {"logits_to_keep": 1} if "logits_to_keep" in takes else {}
        cache_name = "cache" if "cache" in takes else "past_key_values"  # renamed within transformers 5
        while live:
            with torch.inference_mode():
                output = self.network(
                    self._tensor(inputs), use_cache=True, **{cache_name: cache}, **last_only
                )
                logits = output.logits[:, -1].float()
                if cache is None and first_choices:
                    allowed = self._tensor([token for token in first_choices if token < logits.shape[1]])
                    logits = torch.full_like(logits, -torch.inf).index_copy(1, allowed, logits[:, allowed])
                cache = getattr(output, cache_name, None)
                if not hasattr(cache, "reorder_cache"):
                    raise ModelError(
                        "This architecture keeps no usable cache. Serve it, and use openai:NAME."
                    )
                rows: dict[tuple[int, int], int] = {}
                finished = []
                for continuation, token in zip(live, self._choose(logits, live), strict=True):
                    continuation.tokens.append(token)
                    if is_finished(continuation.tokens):
                        finished.append(continuation)
                    else:
                        continuation.row = rows.setdefault((continuation.row, token), len(rows))
                parents = [parent for parent, _ in rows]
                if cache is not None and parents and parents != list(range(len(inputs))):
                    cache.reorder_cache(self._tensor(parents))
                inputs = [[token] for _, token in rows]
            live = [continuation for continuation in live if continuation not in finished]
            yield finished

    def _choose(self, logits: torch.Tensor, live: Sequence[Continuation]) -> list[int]:
        best = logits.max(dim=-1, keepdim=True).values
        if not best.isfinite().all():
            raise ModelError("The model's numbers overflowed. Try --dtype float32 or --dtype bfloat16.")
        scores, ids = logits - best, None
        if self.top_k or (self.top_p or 1) < 1:
            scores, ids = scores.topk(min(self.top_k or scores.shape[1], scores.shape[1]))
        rows = self._tensor([continuation.row for continuation in live])
        # At temperature 0 all the weight goes to the best token.
        temperatures = self._tensor([[max(continuation.temperature, 1e-9)] for continuation in live])
        weights = (scores[rows] / temperatures).softmax(dim=-1)
        if self.top_p and self.top_p < 1:
            weights = weights * (weights.cumsum(dim=-1) - weights < self.top_p)
        totals = weights.cumsum(dim=-1)
        points = (
            self._tensor([[1 - continuation.generator.random()] for continuation in live]) * totals[:, -1:]
        )
        chosen = torch.searchsorted(totals, points).clamp(max=totals.shape[1] - 1)
        return (chosen if ids is None else ids[rows].gather(1, chosen)).flatten().tolist()

    def _tensor(self, values: Sequence[Any]) -> torch.Tensor:
        return torch.tensor(values, device=self.network.device)
