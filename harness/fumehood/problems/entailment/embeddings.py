"""Sentence embeddings, computed as sentence-transformers does: the mean over tokens, at length 1."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from fumehood.errors import ModelError, require_extra

_BATCH = 32
_MAX_TOKENS = 256


class Embedder:
    def __init__(self, name: str) -> None:
        require_extra("hf", "torch", "transformers")
        from transformers import AutoModel, AutoTokenizer

        try:
            self._tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
            self._model = AutoModel.from_pretrained(name, trust_remote_code=False, use_safetensors=True)
        except (OSError, ValueError) as error:
            cause = str(error).partition("\n")[0]
            raise ModelError(f"Cannot load the embedding model {name}: {cause}") from None

    def __call__(self, texts: Sequence[str]) -> NDArray[np.float32]:
        import torch

        batches = []
        for start in range(0, len(texts), _BATCH):
            tokens = self._tokenizer(
                list(texts[start : start + _BATCH]),
                padding=True,
                truncation=True,
                max_length=_MAX_TOKENS,
                return_tensors="pt",
            )
            with torch.inference_mode():
                states = self._model(**tokens).last_hidden_state.float()
            summed = (states * tokens["attention_mask"].unsqueeze(-1)).sum(dim=1)
            batches.append(torch.nn.functional.normalize(summed, dim=1).numpy())
        return np.concatenate(batches)
