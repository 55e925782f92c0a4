"""Requests to an OpenAI-compatible server: where they go, when they are repeated, and what stays secret."""

import base64
import email.utils
import os
import random
import threading
import time
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any, TypeVar
from urllib.parse import parse_qsl, unquote, urlsplit

import openai

from fumehood.errors import InputError, ModelError
from fumehood.models.credentials import HIDDEN
from fumehood.terminal import note

FIRST_WAIT = 0.5
_LONGEST_WAIT = 30
_LONGEST_RETRY_AFTER = 900
_ATTEMPTS = 8
_ATTEMPTS_WHEN_BUSY = 20
_ATTEMPTS_AT_FIRST_CONTACT = 4
_TIMEOUT = openai.Timeout(1800, connect=10)  # reasoning on a slow server takes long
_SPENT = ("insufficient_quota", "billing_hard_limit_reached", "billing_not_active")
_FILTERED = ("content_filter", "invalid_prompt", "content_policy_violation")
_OPENAI = "https://api.openai.com/v1"
# The SDK would tell every server about this machine, in headers that take time to build and that none needs.
_ABOUT_THE_CLIENT = "Lang Package-Version OS Arch Runtime Runtime-Version Async Retry-Count Read-Timeout"
_LEFT_OUT: dict[str, Any] = {f"X-Stainless-{name}": openai.Omit() for name in _ABOUT_THE_CLIENT.split()}

_Read = TypeVar("_Read")


class RefusedError(ModelError):
    """The server will never take this request."""

    def __init__(self, message: str, parameter: str | None) -> None:
        super().__init__(message)
        self.parameter = parameter


class FilteredError(RefusedError):
    """The service's content filter kept this prompt from the model."""


class UnusableReplyError(Exception):
    """The server answered 200 with no choice in it. Another try may do better."""


class Server:
    def __init__(self, base_url: str | None, secrets: Iterable[str] = ()) -> None:
        try:
            url = urlsplit((base_url or os.environ.get("OPENAI_BASE_URL") or _OPENAI).strip())
            self.address = f"{url.hostname}:{url.port}" if url.port else str(url.hostname)
        except ValueError:
            url = urlsplit("")
        if url.scheme not in ("http", "https") or not url.hostname:
            raise InputError(
                "--base-url (or OPENAI_BASE_URL) must be a URL such as http://localhost:8000/v1."
            )
        self.host = url.hostname
        self._url = url
        self._key = os.environ.get("OPENAI_API_KEY", "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError("OPENAI_API_KEY holds a character that no key has.")
        login = f"{unquote(url.username or '')}:{unquote(url.password or '')}"
        in_url = [
            url.password or url.username or "",
            *(part.partition("=")[2] for part in url.query.split("&")),
        ]
        known = {
            self._key,
            *secrets,
            *in_url,
            *map(unquote, in_url),
            base64.b64encode(login.encode()).decode(),
        }
        self._secrets = sorted(filter(None, known), key=len, reverse=True)
        self._has_answered = False
        self._paused_until = 0.0
        self._lock = threading.Lock()

    def hide(self, text: str, shortest: int = 3) -> str:
        for secret in self._secrets:
            if len(secret) >= shortest:
                text = text.replace(secret, HIDDEN)
        return text

    def post(
        self, path: str, body: Mapping[str, Any], read: Callable[[Any], _Read], cancelled: threading.Event
    ) -> _Read | None:
        """Try until the server answers, and give what `read` makes of its JSON. None if cancelled."""
        with self._lock:
            client = self._client
        attempt, wait = 0, 0.0
        while not cancelled.wait(max(wait, self._paused_until - time.monotonic(), 0)):
            attempt += 1
            wait = min(_LONGEST_WAIT, FIRST_WAIT * 2 ** (attempt - 1)) * random.uniform(0.5, 1)
            attempts = _ATTEMPTS
            try:
                result = read(client.post(path, body=body, cast_to=object, options={"headers": _LEFT_OUT}))
            except openai.APIStatusError as error:
                self._has_answered = True
                cause = self._passing_cause(error)
                if error.status_code == 429:
                    attempts = _ATTEMPTS_WHEN_BUSY
                self._pause(_retry_after(error.response.headers), cause)
            except openai.APIConnectionError as error:
                cause = self._quote(error.__cause__ or error)
                if not self._has_answered:
                    attempts = _ATTEMPTS_AT_FIRST_CONTACT
            except (UnusableReplyError, ValueError, openai.APIError) as error:
                cause, attempts = f"not a completion: {self._quote(error)}", _ATTEMPTS_AT_FIRST_CONTACT
            else:
                self._has_answered = True
                return result
            if attempt >= attempts:
                raise ModelError(f"{self.address} gave no answer in {attempt} tries. The last fault: {cause}")
        return None

    def close(self) -> None:
        if client := self.__dict__.pop("_client", None):
            client.close()

    @cached_property
    def _client(self) -> openai.OpenAI:
        """Made at the first request, so that a dry run needs no key."""
        if not self._key and self._url.geturl() == _OPENAI:
            raise InputError("Set OPENAI_API_KEY, or name your own server with --base-url.")
        return openai.OpenAI(
            base_url=self._url._replace(query="", fragment="").geturl(),
            default_query=dict(parse_qsl(self._url.query)),
            api_key=self._key or "none",  # the SDK insists on one
            max_retries=0,  # it would retry a spent quota, and could not be cancelled
            timeout=_TIMEOUT,
        )

    def _passing_cause(self, error: openai.APIStatusError) -> str:
        """Describe a fault that may pass, and raise on one that will not."""
        status = error.status_code
        body = error.body if isinstance(error.body, dict) else {}
        said = self._quote(body.get("message") or body.get("detail") or error.body or error.message)
        cause = f"HTTP {status}: {said}"
        if status in (401, 403):
            raise ModelError(f"{self.address} refused the key. Check OPENAI_API_KEY. {cause}") from None
        if status == 402 or body.get("type") in _SPENT or body.get("code") in _SPENT:
            raise ModelError(f"The quota at {self.address} is spent. {cause}") from None
        if status == 404:
            advice = "Check the model's name, and that --base-url is the API's root, which often ends in /v1."
            path = self._quote(error.request.url.path)
            raise InputError(
                f"{self.address} has no such model or path, at {path}. {advice} {cause}"
            ) from None
        if status == 400 and body.get("code") in _FILTERED:
            raise FilteredError(cause, None) from None
        if (status < 500 and status not in (408, 409, 429)) or said.startswith("Unsupported param"):
            parameter = body.get("param")
            raise RefusedError(cause, parameter if isinstance(parameter, str) else None) from None
        return cause

    def _pause(self, seconds: float, cause: str) -> None:
        """Hold back every thread, since a limit is on the key and not on one request."""
        if seconds > _LONGEST_RETRY_AFTER:
            raise ModelError(f"{self.address} asks for a wait of {seconds:.0f} s. Try again then. {cause}")
        with self._lock:
            until = time.monotonic() + seconds
            if seconds >= 10 and until > self._paused_until + 5:
                note(f"{self.address} asks for a wait of {seconds:.0f} s.")
            self._paused_until = max(self._paused_until, until)

    def _quote(self, said: object) -> str:
        return " ".join(self.hide(str(said)).split())[:400]


def _retry_after(headers: Mapping[str, str]) -> float:
    try:
        if "retry-after-ms" in headers:
            return max(0, float(headers["retry-after-ms"]) / 1000)
        return max(0, float(headers.get("retry-after", 0)))
    except ValueError:
        date = email.utils.parsedate_tz(headers.get("retry-after"))
        return max(0, email.utils.mktime_tz(date) - time.time()) if date else 0
