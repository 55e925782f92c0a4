"""What a model's reply holds besides its answer: control tokens and reasoning."""

import re

# Named one by one: a pattern such as <|...|> would also match a mean speed or a bra-ket.
_END_TOKEN = re.compile(
    r"<\|(?:endoftext|end_of_text|end|eos|EOT|eot|eot_id|eom_id|start_header_id|im_end|im_start|return"
    r"|user|END_OF_TURN_TOKEN|file_sep|file_separator|repo_name|endofmask|mask:\d+|/ file "
    r"|fim_(?:prefix|middle|suffix|pad))\|>"
    r"|<(?:/s|eos|EOT|end_of_turn|start_of_turn|file_sep|repo_name|fim[-_](?:prefix|middle|suffix|pad))>"
    r"|<｜(?:end▁of▁sentence|User|fim▁(?:begin|hole|end))｜>"
)
_TAGS = "think|thinking|thought|reasoning|seed:think"
_REASONING = re.compile(
    rf"(?P<opens>^[ \t]*+(?:<(?:{_TAGS})>|\[THINK\]|◁think▷|<\|begin_of_thought\|>))"
    rf"|</(?:{_TAGS})>|\[/THINK\]|◁/think▷|<\|end_of_thought\|>",
    re.IGNORECASE | re.MULTILINE,
)
_ANALYSIS_CHANNEL = "<|channel|>analysis<|message|>"
_FINAL_CHANNEL = "<|channel|>final<|message|>"


def until_end_token(reply: str) -> str:
    """The reply as far as the model meant it, with plain newlines."""
    token = _END_TOKEN.search(reply)
    return reply[: token.start() if token else None].removeprefix("\ufeff").replace("\r\n", "\n")


def has_end_token(reply: str) -> bool:
    return _END_TOKEN.search(reply) is not None


def answer_text(reply: str) -> str:
    """A chat reply without its reasoning. Reasoning that never ends leaves no answer."""
    if _FINAL_CHANNEL in reply or _ANALYSIS_CHANNEL in reply:
        reply = reply.partition(_FINAL_CHANNEL)[2]
    reply = until_end_token(reply)
    kept: list[str] = []
    start: int | None = 0  # None within reasoning
    for tag in _REASONING.finditer(reply):
        if not tag["opens"]:
            if start is not None:  # the chat template opened it
                kept.clear()
            start = tag.end()
        elif start is not None:
            kept.append(reply[start : tag.start()])
            start = None
    return "".join(kept) + ("" if start is None else reply[start:])
