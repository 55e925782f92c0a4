"""`hf:` models: weights on this machine, run by transformers."""

import os
import random
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

import torch
import transformers
from transformers.utils.hub import cached_file

from fumehood.digests import digest
from fumehood.errors import FumehoodError, InputError, ModelError, unknown_name
from fumehood.models.base import Draw, Model, ModelOptions, Reply
from fumehood.models.cpu import tune_for_cpu
from fumehood.models.sampling import Continuation, Sampler
from fumehood.models.tokens import Tokens
from fumehood.prompts.prompt import Prompt

_DTYPES = ("auto", "float32", "float16", "bfloat16")


class LocalModel(Model):
    def __init__(self, name: str, options: ModelOptions) -> None:
        if options.dtype not in (None, *_DTYPES):
            raise unknown_name("dtype", str(options.dtype), _DTYPES)
        self._name = os.path.expanduser(name)
        self._options = options
        # False, not None: None would ask at the terminal whether to run the repository's code.
        self._source: dict[str, Any] = {
            "revision": options.revision,
            "trust_remote_code": options.trust_remote_code,
        }
        if self._name.startswith(("/", ".")) and not Path(self._name, "config.json").is_file():
            raise InputError(f"unknown model hf:{name}: that is not a folder with a config.json.")
        with self._explained(InputError, "unknown or unusable model"):
            self._config = transformers.AutoConfig.from_pretrained(self._name, **self._source)
            self._require_causal()
            tokenizer = transformers.AutoTokenizer.from_pretrained(self._name, **self._source)
            self._defaults = self._generation_defaults()
            ends = self._defaults.eos_token_id
            self._tokens = Tokens(tokenizer, ends if isinstance(ends, list) else [ends])
            self.style = options.style or self._tokens.natural_style(Path(self._name).name)
        if self.style == "chat" and not self._tokens.has_chat_template:
            raise InputError(f"hf:{name} has no chat template. Use --style completion.")
        if self.style == "infill" and not self._tokens.infill:
            raise InputError(f"hf:{name} has no infill tokens that fumehood knows. Use --style completion.")

    def details(self) -> dict[str, Any]:
        details = {
            "style": self.style,
            "weights": self._weights_identity(),
            "infill": self._tokens.infill.name if self.style == "infill" and self._tokens.infill else None,
            **self._options.model_dump(include={"dtype", "top_k", "top_p"}),
        }
        return {key: value for key, value in details.items() if value is not None}

    def batches(self, draws: Sequence[Draw]) -> list[Sequence[Draw]]:
        size = self._options.batch_size
        return [draws[start : start + size] for start in range(0, len(draws), size)]

    def answer(
        self, prompt: Prompt, draws: Sequence[Draw], max_tokens: int, cancelled: threading.Event
    ) -> Iterator[list[Reply]]:
        encoded = self._tokens.encode(prompt)
        max_tokens = self._room(prompt, len(encoded.ids), max_tokens)
        rewritten = 1 if encoded.last_token_choices else 0

        def has_ended(tokens: list[int]) -> bool:
            if tokens[-1] in self._tokens.end_ids:
                return True
            if not (prompt.stop or prompt.is_complete):
                return False
            text = self._tokens.decode(encoded, tokens)
            return any(stop in text for stop in prompt.stop) or bool(
                prompt.is_complete and prompt.is_complete(text)
            )

        def reply(continuation: Continuation, draw: Draw) -> Reply:
            tokens = continuation.tokens
            return Reply(
                draw=draw,
                text=self._tokens.decode(
                    encoded, tokens[:-1] if tokens[-1] in self._tokens.end_ids else tokens
                ),
                truncated=not has_ended(tokens),
                parameters={
                    "temperature": continuation.temperature,
                    "seed": draw.seed,
                    "max_tokens": max_tokens,
                    **self._options.model_dump(include={"top_k", "top_p"}, exclude_none=True),
                    "dtype": str(self._network.dtype).removeprefix("torch."),
                    "device": self._network.device.type,
                },
                prompt_tokens=len(encoded.ids) if draw is draws[0] else 0,
                completion_tokens=len(tokens) - rewritten,
            )

        wanted = {Continuation(self._temperature(draw), random.Random(draw.seed)): draw for draw in draws}
        steps = Sampler(self._network, self._options.top_k, self._options.top_p).run(
            encoded.ids[: len(encoded.ids) - rewritten],
            list(wanted),
            lambda tokens: len(tokens) - rewritten >= max_tokens or has_ended(tokens),
            encoded.last_token_choices,
        )
        try:
            for finished in steps:
                if finished:
                    yield [reply(continuation, wanted[continuation]) for continuation in finished]
                if cancelled.is_set():
                    return
        except torch.OutOfMemoryError:
            raise ModelError("The GPU ran out of memory. Lower --batch-size or --max-tokens.") from None

    def close(self) -> None:
        self.__dict__.pop("_network", None)

    @cached_property
    def _network(self) -> Any:
        device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
        transformers.logging.disable_progress_bar()  # it would tear through the run's own
        # Most CPUs have no fast arithmetic in 16 bits.
        dtype = self._options.dtype or ("float32" if device.type == "cpu" else "auto")
        with self._explained(ModelError, "could not load"):
            network: Any = transformers.AutoModelForCausalLM.from_pretrained(
                self._name, dtype=dtype, **self._source
            )
            network.to(device).eval()
        if device.type == "cpu":
            tune_for_cpu(network)
        return network

    def _temperature(self, draw: Draw) -> float:
        return float(self._defaults.temperature or 1) if draw.temperature is None else draw.temperature

    def _room(self, prompt: Prompt, length: int, max_tokens: int) -> int:
        window = getattr(self._config.get_text_config(), "max_position_embeddings", None)
        if window and length >= window:
            raise ModelError(
                f"The prompt of {prompt.task_id} has {length} tokens, and the model holds only {window}. "
                "Leave that problem out, or use a model with a longer window."
            )
        return min(max_tokens, window - length) if window else max_tokens

    def _require_causal(self) -> None:
        known = type(self._config) in transformers.MODEL_FOR_CAUSAL_LM_MAPPING
        its_own = "AutoModelForCausalLM" in getattr(self._config, "auto_map", {})
        masked = any(name.endswith("MaskedLM") for name in self._config.architectures or ())
        if self._config.is_encoder_decoder or masked or not (known or its_own):
            raise InputError(
                f"hf:{self._name} is not a causal language model: it is {self._config.model_type}."
            )

    def _generation_defaults(self) -> Any:
        try:
            return transformers.GenerationConfig.from_pretrained(
                self._name, revision=self._options.revision or "main"
            )
        except OSError:  # older repositories have no such file
            return transformers.GenerationConfig.from_model_config(self._config)

    def _weights_identity(self) -> str:
        """A repository's commit, or a digest of samples from each weights file in a folder."""
        folder = Path(self._name)
        if not folder.is_dir():
            # The hub's cache keeps each commit's files in a folder of that name.
            config = cached_file(
                self._name, "config.json", revision=self._options.revision, local_files_only=True
            )
            return Path(config or "").parent.name
        parts = []
        for path in sorted([*folder.glob("*.safetensors"), *folder.glob("*.bin")]):
            size = path.stat().st_size
            with path.open("rb") as file:
                for part in range(17):
                    file.seek(size * part // 17)
                    parts.append([size, file.read(65536)])
        return digest(parts)

    @contextmanager
    def _explained(self, kind: type[FumehoodError], what: str) -> Iterator[None]:
        try:
            yield
        except FumehoodError:
            raise
        except Exception as error:  # transformers and the hub raise all sorts
            cause = (str(error).strip().splitlines() or [type(error).__name__])[0]
            if "trust_remote_code" in str(error):
                cause = (
                    "it needs code from its own repository. If you trust that code, pass --trust-remote-code."
                )
            raise kind(f"{what} hf:{self._name}: {cause}") from None
