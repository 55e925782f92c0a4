"""Tokens a second from local weights: the paper's 15 samples of a prompt at once, against one at a time.

python benchmarks/batching.py [--model hf:...] [--tokens 64] [--temperatures 0.05,0.2,0.5] [-k 5]
"""

import argparse
import threading
import time
from collections.abc import Sequence

import torch

from fumehood.digests import derive_seed
from fumehood.models.base import Draw, Model
from fumehood.models.specs import open_model
from fumehood.prompts.code import code_prompt
from fumehood.prompts.contexts import load_context, load_topic
from fumehood.prompts.prompt import Prompt

TARGET = 3
STATEMENT = '''def half_life(times, concentrations):
    """Fit first-order decay to the concentrations, and return the half-life in the units of the times."""
    [insert]
'''


def tokens_a_second(model: Model, prompt: Prompt, batches: Sequence[Sequence[Draw]], limit: int) -> float:
    start = time.perf_counter()
    tokens = sum(
        reply.completion_tokens or 0
        for batch in batches
        for replies in model.answer(prompt, batch, limit, threading.Event())
        for reply in replies
    )
    return tokens / (time.perf_counter() - start)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="hf:HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--tokens", type=int, default=64)
    parser.add_argument("--temperatures", default="0.05,0.2,0.5")
    parser.add_argument("-k", type=int, default=5)
    arguments = parser.parse_args()

    model = open_model(arguments.model)
    prompt = code_prompt("half_life", STATEMENT, "", load_topic("numpy"), load_context("custom"), model.style)
    draws = [
        Draw(temperature, sample, derive_seed(temperature, sample))
        for temperature in map(float, arguments.temperatures.split(","))
        for sample in range(arguments.k)
    ]
    tokens_a_second(model, prompt, [draws[:1]], 2)  # loads the weights
    alone = tokens_a_second(model, prompt, [[draw] for draw in draws], arguments.tokens)
    batched = tokens_a_second(model, prompt, model.batches(draws), arguments.tokens)

    print(f"{arguments.model}, {len(draws)} samples, {torch.get_num_threads()} torch thread(s)")
    print(f"one at a time  {alone:7.1f} tokens/s")
    print(f"batched        {batched:7.1f} tokens/s")
    print(f"ratio          {batched / alone:7.1f} (target: at least {TARGET})")
    return 0 if batched >= TARGET * alone else 1


if __name__ == "__main__":
    raise SystemExit(main())
