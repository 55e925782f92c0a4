"""Reading the JSON with which a server answers a request."""

from typing import Any, NamedTuple

from fumehood.models.server import UnusableReplyError

_AT_LIMIT = ("length", "model_length", "max_tokens")
_INTERRUPTED = ("error", "abort", "aborted", "insufficient_system_resource")  # the server's doing


class Choice(NamedTuple):
    text: str
    finish_reason: str = ""
    reasoning: str = ""

    @property
    def hit_limit(self) -> bool:
        return self.finish_reason in _AT_LIMIT


class Response(NamedTuple):
    choices: list[Choice]
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    model: str = ""
    from_llama_cpp: bool = False


def read_response(reply: Any) -> Response:
    try:
        choices = [
            _choice(each) for each in reply["choices"] if each.get("finish_reason") not in _INTERRUPTED
        ]
        usage = reply.get("usage") or {}
        counts = [usage.get(f"{part}_tokens") for part in ("prompt", "completion", "total")]
    except (KeyError, TypeError, AttributeError):
        choices = []
    if not choices:
        raise UnusableReplyError(reply)
    prompt, completion, total = (count if isinstance(count, int) else None for count in counts)
    if prompt and total:  # some services bill for reasoning, but count it only in the total
        completion = max(completion or 0, total - prompt)
    from_llama_cpp = "predicted_n" in (reply.get("timings") or ())
    return Response(choices, prompt, completion, _whole(reply.get("model")), from_llama_cpp)


def _choice(choice: dict[str, Any]) -> Choice:
    message = choice["message"] if "message" in choice else {"content": choice["text"]}
    content = message.get("content") or message.get("refusal") or ""
    if isinstance(content, list):
        content = "".join(part["text"] for part in content if part.get("type") == "text")
    if not isinstance(content, str):
        raise TypeError
    reasoning = message.get("reasoning_content") or message.get("reasoning")
    return Choice(_whole(content), _whole(choice.get("finish_reason")), _whole(reasoning))


def _whole(text: object) -> str:
    """JSON can carry half a character, which no file could store."""
    return text.encode(errors="replace").decode() if isinstance(text, str) else ""
