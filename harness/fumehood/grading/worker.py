"""One judge and its candidates, grading one job at a time. The host relays between them."""

import base64
import json
import time
from collections.abc import Mapping
from contextlib import suppress

from fumehood.digests import derive_seed
from fumehood.errors import SandboxError
from fumehood.grading.claims import Claim
from fumehood.grading.guest import (
    ABORT,
    CALL,
    EXHIBIT,
    FAILED,
    LOAD,
    LOADED,
    REPLY,
    RUN,
    VERDICT,
    Guest,
    Role,
    SandboxLost,
    Stopped,
)
from fumehood.grading.job import Job, Outcome
from fumehood.machine import usable_cores
from fumehood.runs.records import Reason
from fumehood.sandbox.base import Backend
from fumehood.sandbox.options import SandboxOptions

WARM_CANDIDATES = 4  # each has another set of imports, and idles at 10 to 150 MB
_Slot = tuple[Role, tuple[str, ...]]
_JUDGE: _Slot = ("judge", ())


class Worker:
    """Used by one thread, which must outlive it. Only `interrupt` may be called from another."""

    def __init__(self, backend: Backend, options: SandboxOptions) -> None:
        self._backend, self._fresh, self._limits = backend, options.fresh, options.limits
        # Workers that share a core each get less of it, which must not change a verdict.
        self._wall_seconds = options.limits.wall_seconds * max(1, options.workers / usable_cores())
        self._guests: dict[_Slot, Guest] = {}  # least recently used first
        self._collected: tuple[str, Mapping[str, bytes]] | None = None
        self._judge_has_run = self._answer_started = self._interrupted = False

    def grade(self, job: Job) -> Outcome:
        try:
            try:
                return self._grade(job)
            except SandboxLost:
                # It may have been killed from outside. Only a loss that repeats is the answer's.
                self.close()
                self._require_running()
                self._backend.require_alive()
            try:
                return self._grade(job)
            except SandboxLost as lost:
                self._require_running()
                self._backend.require_alive()
                if not self._answer_started:
                    return _broken_checks(job, lost.detail)
                return Outcome(status="failed", reason=lost.reason, detail=lost.detail, program=job.program)
        finally:
            for slot, guest in list(self._guests.items()):
                if self._fresh or not guest.usable:
                    self._discard(slot)

    def interrupt(self) -> None:
        self._interrupted = True
        for guest in list(self._guests.values()):
            with suppress(OSError):
                guest.sandbox.interrupt()

    def close(self) -> None:
        for slot in list(self._guests):
            self._discard(slot)

    def _grade(self, job: Job) -> Outcome:
        self._answer_started = False
        candidate_slot: _Slot = ("candidate", job.preload)
        self._start([_JUDGE, candidate_slot] if job.checks else [candidate_slot])
        if job.checks and (complaint := self._collect(job)):
            return _broken_checks(job, complaint)

        self._answer_started = True
        candidate = self._guests[candidate_slot]
        seed = derive_seed(job.seed, job.program)
        started = time.monotonic()
        deadline = started + self._wall_seconds
        try:
            outcome, still_serving = self._run(job, seed, candidate, deadline)
        except SandboxLost:
            raise
        except Stopped as stop:
            outcome, still_serving = Outcome(status="failed", reason=stop.reason, detail=stop.detail), False
        facts = {
            "program": job.program,
            "seed": seed,
            "output": candidate.output.decode(errors="replace"),
            "wall_seconds": round(time.monotonic() - started, 4),
        }
        error = "" if still_serving else outcome.detail
        if job.exhibit:
            shown = self._exhibit(candidate) if still_serving else Claim(b"")
            error = error or shown.text("detail")
            printed = candidate.output.decode(errors="replace")
            facts |= {"output": printed + (error or shown.text("text", 8000)), "png": shown.png()}
        if not job.checks:
            facts |= {"status": "ungraded", "reason": Reason.NO_CHECKS, "detail": error}
        return outcome.model_copy(update=facts | {"cpu_seconds": round(candidate.end(), 4)})

    def _run(self, job: Job, seed: int, candidate: Guest, deadline: float) -> tuple[Outcome, bool]:
        """The outcome, and whether the candidate still answers calls."""
        work = {
            "program": job.program,
            "entry": job.entry,
            "driver": job.driver,
            "files": _as_text(job.files),
            "seed": derive_seed("candidate", seed),  # or the answer would draw what the checks draw
        }
        candidate.begin(min(job.cpu_seconds or self._limits.cpu_seconds, self._limits.cpu_seconds))
        kind, payload = candidate.ask(LOAD, json.dumps(work).encode(), deadline)
        if kind != LOADED:
            return Claim(payload).as_failure(), False
        if not job.checks:
            return Outcome(status="ungraded"), True

        kind, payload = self._start_checks(job, seed, deadline)
        judge = self._guests[_JUDGE]
        collected, self._collected = self._collected, None  # until the judge is known to be ready for more
        if kind == FAILED:
            return _broken_checks(job, "pytest ended before any call of the answer"), True
        while kind == CALL:
            kind = FAILED
            try:
                kind, payload = candidate.ask(CALL, payload, deadline)
            finally:
                if kind != REPLY:
                    judge.tell(ABORT, b"", time.monotonic() + self._wall_seconds)
                    self._collected = collected
            if kind != REPLY:
                return Claim(payload).as_failure(), False
            kind, payload = judge.ask(REPLY, payload, deadline)
        if kind != VERDICT:
            return Claim(payload).as_failure(), True
        self._collected = collected
        return Claim(payload).as_verdict(), True

    def _start_checks(self, job: Job, seed: int, deadline: float) -> tuple[bytes, bytes]:
        """The judge's first message. One that quit after an earlier sample is given the checks again."""
        while True:
            judge, reused, self._judge_has_run = self._guests[_JUDGE], self._judge_has_run, True
            judge.begin(self._limits.cpu_seconds)
            try:
                return judge.ask(RUN, str(seed).encode(), deadline)
            except Stopped:
                self._collected = None
                if not (reused and judge.usable) or self._collect(job):
                    raise

    def _exhibit(self, candidate: Guest) -> Claim:
        """The verdict is settled, so nothing that happens here changes it."""
        candidate.begin(self._limits.cpu_seconds)
        try:
            return Claim(candidate.ask(EXHIBIT, b"", time.monotonic() + self._wall_seconds)[1])
        except Stopped as stop:
            return Claim(json.dumps({"detail": stop.detail}).encode())

    def _collect(self, job: Job) -> str:
        """Have the judge hold this job's checks. Returns what is wrong with them, if anything."""
        wanted = job.checks, job.files
        if self._collected == wanted:
            return ""
        self._collected, self._judge_has_run = None, False
        self._guests[_JUDGE].end()
        if not self._guests[_JUDGE].usable:
            self._discard(_JUDGE)
            self._start([_JUDGE])
        judge = self._guests[_JUDGE]
        judge.begin(self._limits.cpu_seconds)
        problem = json.dumps({"checks": job.checks, "files": _as_text(job.files)}).encode()
        try:
            kind, payload = judge.ask(LOAD, problem, time.monotonic() + self._wall_seconds)
        except SandboxLost:
            raise
        except Stopped as stop:
            return stop.detail
        if kind != LOADED:
            return Claim(payload).text("detail") or "the checks cannot be collected"
        self._collected = wanted
        return ""

    def _start(self, slots: list[_Slot]) -> None:
        """Make sure of these sandboxes, which warm up side by side."""
        new = [slot for slot in slots if slot not in self._guests]
        for slot in slots:
            guest = self._guests.pop(slot, None) or Guest(self._backend, self._limits, *slot)
            self._guests[slot] = guest
        self._require_running()
        try:
            for slot in new:
                self._guests[slot].wait_until_ready()
        except SandboxError:
            self.close()
            self._require_running()
            raise
        if len(self._guests) > WARM_CANDIDATES + 1:
            self._discard(next(slot for slot in self._guests if slot != _JUDGE))

    def _discard(self, slot: _Slot) -> None:
        self._guests.pop(slot).destroy()
        if slot == _JUDGE:
            self._collected = None

    def _require_running(self) -> None:
        if self._interrupted:
            raise SandboxError("Grading was stopped.")


def _broken_checks(job: Job, detail: str) -> Outcome:
    return Outcome(status="ungraded", reason=Reason.BROKEN_CHECKS, detail=detail, program=job.program)


def _as_text(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: base64.b64encode(content).decode() for name, content in files.items()}
