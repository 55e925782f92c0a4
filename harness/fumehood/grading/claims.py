"""Reading what a sandbox says. It is text from strangers: capped, and never a way out of `failed`."""

import base64
import json
from typing import Any

from fumehood.grading.job import Outcome
from fumehood.runs.records import Reason

MAX_PNG_BYTES = 200_000
_NOT_THE_MODELS_DOING = {
    Reason.NO_CHECKS,
    Reason.BROKEN_CHECKS,
    Reason.NEEDS_NETWORK,
    Reason.NEEDS_PACKAGE,
    Reason.FILTERED,
}
_FAILURES = {reason.value: reason for reason in Reason if reason not in _NOT_THE_MODELS_DOING}


class Claim:
    def __init__(self, payload: bytes) -> None:
        try:
            fields = json.loads(payload) if len(payload) < 4 * MAX_PNG_BYTES else {}
        except (ValueError, RecursionError):
            fields = {}
        self._fields: dict[str, Any] = fields if isinstance(fields, dict) else {}

    def text(self, name: str, longest: int = 2000) -> str:
        value = self._fields.get(name)
        return value[:longest].encode(errors="replace").decode() if isinstance(value, str) else ""

    def png(self) -> bytes:
        try:
            png = base64.b64decode(self.text("png", 2 * MAX_PNG_BYTES))
        except ValueError:
            return b""
        return png if png.startswith(b"\x89PNG\r\n\x1a\n") and len(png) <= MAX_PNG_BYTES else b""

    def as_failure(self, check: str = "") -> Outcome:
        return Outcome(
            status="failed",
            reason=_FAILURES.get(self.text("reason"), Reason.EXCEPTION),
            detail=self.text("detail"),
            missing=self.text("missing", 200),
            check=check,
        )

    def as_verdict(self) -> Outcome:
        """Only for what the judge says."""
        status, check = self.text("status"), self.text("check", 200)
        if status == "passed":
            return Outcome(status="passed")
        if status == "ungraded":
            return Outcome(
                status="ungraded", reason=Reason.BROKEN_CHECKS, detail=self.text("detail"), check=check
            )
        return self.as_failure(check)
