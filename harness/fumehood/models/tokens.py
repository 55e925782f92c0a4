"""From a prompt to a local model's tokens, and from its tokens back to exactly the text it wrote."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from fumehood.models.infill import infill_format
from fumehood.prompts.markup import has_end_token
from fumehood.prompts.prompt import Prompt, Style

_TUNED_NAME = re.compile(r"instruct|chat|[-_]it\b", re.IGNORECASE)
_OPEN_REASONING = re.compile(r"<think>\s*\Z")


@dataclass(frozen=True)
class Encoded:
    ids: list[int]
    # Where not empty, the model writes the last of `ids` again, as any of these tokens that begin with it.
    last_token_choices: Sequence[int] = ()
    opening: str = ""  # what the chat template wrote in the model's name


class Tokens:
    def __init__(self, tokenizer: Any, end_ids: Sequence[int]) -> None:
        self._tokenizer = tokenizer
        self._vocabulary: dict[str, int] = tokenizer.get_vocab()
        self.infill = infill_format(self._vocabulary)
        self._own_end_ids = {*end_ids, tokenizer.eos_token_id} - {None}
        self.end_ids = set(self._own_end_ids)
        if "<|channel|>" not in self._vocabulary:  # there, <|end|> ends only the reasoning
            self.end_ids |= {number for token, number in self._vocabulary.items() if has_end_token(token)}

    @property
    def has_chat_template(self) -> bool:
        return bool(self._tokenizer.chat_template)

    def natural_style(self, model_name: str) -> Style:
        # Some base models ship a chat template too, but they do not stop where it ends a turn.
        if self.has_chat_template:
            turns = [{"role": "user", "content": "?"}, {"role": "assistant", "content": "Yes"}]
            ending = self._tokenizer.apply_chat_template(turns, tokenize=False).rpartition("Yes")[2]
            if self._own_end_ids.intersection(self._plain(ending)) or _TUNED_NAME.search(model_name):
                return "chat"
        return "infill" if self.infill else "completion"

    def encode(self, prompt: Prompt) -> Encoded:
        if prompt.form == "chat":
            turns = [{"role": "user", "content": prompt.text}]
            text = self._tokenizer.apply_chat_template(turns, tokenize=False, add_generation_prompt=True)
            reasoning = _OPEN_REASONING.search(text)
            return Encoded(self._plain(text), opening=reasoning[0] if reasoning else "")
        if prompt.form == "infill" and self.infill:
            start, gap, end = ([self._vocabulary[token] for token in tokens] for tokens in self.infill[1:])
            suffix = self._plain(prompt.suffix)
            if suffix[:1] == [self._vocabulary.get("▁")] and not prompt.suffix.startswith(" "):
                del suffix[0]  # SentencePiece puts a space before any text
            return Encoded([*self._leading(), *start, *self._plain(prompt.text), *gap, *suffix, *end])
        ids = self._leading() + self._plain(prompt.text)
        # Many tokenizers join a docstring's end with the newline after it. The lone token would mislead.
        last = self._tokenizer.convert_ids_to_tokens(ids[-1])
        choices = [number for token, number in self._vocabulary.items() if token.startswith(last)]
        return Encoded(ids, choices if len(choices) > 1 and len(ids) > 1 else ())

    def decode(self, encoded: Encoded, written: Sequence[int]) -> str:
        # Decoded alone, the first token would lose its leading space.
        context = encoded.ids[-4:]
        whole = [*(context[:-1] if encoded.last_token_choices else context), *written]
        return encoded.opening + self._text(whole)[len(self._text(context)) :]

    def _text(self, ids: list[int]) -> str:
        return str(self._tokenizer.decode(ids, skip_special_tokens=False, clean_up_tokenization_spaces=False))

    def _plain(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False, verbose=False))

    def _leading(self) -> list[int]:
        """The tokens with which the tokenizer begins any text."""
        ids = list(self._tokenizer.encode("x"))
        return ids[: ids.index(self._plain("x")[0])]
