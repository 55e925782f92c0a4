"""The host's end of one sandbox: starting its supervisor, and exchanging frames with it.

sandboxes/guest/__init__.py maps the processes. No wait here is without a deadline, and no read without a cap.
"""

import json
import os
import signal
import struct
import time
from contextlib import suppress
from functools import cache
from typing import Literal

from fumehood.errors import SandboxError
from fumehood.paths import SANDBOXES
from fumehood.runs.records import Reason
from fumehood.sandbox.base import MB, Backend
from fumehood.sandbox.options import Limits

# As in sandboxes/guest/wire.py
HEADER = struct.Struct("<cI")
READY, BEGIN, DATA, OUTPUT, STOPPED, END = b"R", b"B", b"D", b"O", b"X", b"E"
LOAD, LOADED, FAILED, RUN, CALL, REPLY, ABORT, VERDICT, EXHIBIT = (bytes([kind]) for kind in b"lkfrcyave")
CHUNK = 65536
KEPT_OUTPUT = 4096
_GARBLED = ValueError, KeyError, TypeError, RecursionError  # what reading a subverted supervisor could raise

START_SECONDS = 120
CLEAN_UP_SECONDS = 10

Role = Literal["candidate", "judge"]
_COMMON = ("wire", "codec", "confine", "scratch", "usage", "seeding", "supervisor")
_MODULES = {
    "candidate": (*_COMMON, "faults", "candidate"),
    "judge": (*_COMMON, "proxy", "statefulness", "judge"),
}
# Reads one line that holds the guest's modules, the last of them the role, and the settings.
_BOOTSTRAP = """
import json, sys, types
sys.path.remove("")
sources, settings = json.loads(sys.stdin.buffer.readline())
guest = sys.modules["guest"] = types.ModuleType("guest")
for name, source in sources.items():
    module = sys.modules["guest." + name] = vars(guest)[name] = types.ModuleType("guest." + name)
    module.__package__ = "guest"
    exec(compile(source, "guest/" + name + ".py", "exec"), vars(module))
guest.supervisor.main(module.serve, settings)
"""


class Stopped(Exception):
    """The sample broke a limit, or the process that ran it is gone."""

    def __init__(self, reason: Reason, detail: str) -> None:
        self.reason, self.detail = reason, detail


@cache
def guest_source(module: str) -> str:
    return (SANDBOXES / "guest" / f"{module}.py").read_text(encoding="utf-8")


class Guest:
    def __init__(self, backend: Backend, limits: Limits, role: Role, preload: tuple[str, ...] = ()) -> None:
        self._backend, self._limits = backend, limits
        self._subject = "the answer" if role == "candidate" else "the checks"
        self._unread, self._from_child = bytearray(), bytearray()
        self._unsent = b""
        self._cpu_seconds = limits.cpu_seconds
        self.output = b""
        self.usable = True
        self._used = False
        settings = {
            "preload": preload,
            "memory_mb": limits.memory_mb,
            "output_kb": limits.output_kb,
            "processes": limits.processes + 1 if backend.limits_own_processes else None,
        }
        boot = json.dumps([{name: guest_source(name) for name in _MODULES[role]}, settings]).encode()
        self.sandbox = backend.start(["-c", _BOOTSTRAP], limits)
        self._ready_by = time.monotonic() + START_SECONDS
        with suppress(OSError):  # wait_until_ready finds out why
            self.sandbox.send(boot + b"\n", self._ready_by)

    def wait_until_ready(self) -> None:
        try:
            self._frame(self._ready_by)
        except (OSError, OverflowError):
            complaint = self.destroy().strip() or "it gave no reason"
            raise SandboxError(f"A {self._backend.name} sandbox did not start: {complaint}") from None

    def begin(self, cpu_seconds: float) -> None:
        """Start the count of CPU time and output. It travels with the next message."""
        self._cpu_seconds, self.output, self._used = cpu_seconds, b"", True
        self._unsent = _framed(BEGIN, str(cpu_seconds).encode())

    def ask(self, kind: bytes, payload: bytes, deadline: float) -> tuple[bytes, bytes]:
        """Send the supervisor's child a message, and return its next one."""
        self.tell(kind, payload, deadline)
        try:
            while (message := _take_frame(self._from_child, self._limits.result_mb * MB)) is None:
                self._handle(*self._frame(deadline))
        except OSError as error:
            raise self._lost(error, deadline) from None
        except _GARBLED:
            self.usable = False
            raise Stopped(Reason.CRASH, f"the sandbox of {self._subject} sent nonsense") from None
        except OverflowError:
            detail = f"{self._subject} sent more than {self._limits.result_mb} MB at once"
            raise Stopped(Reason.RESULT_LIMIT, detail) from None
        return message

    def tell(self, kind: bytes, payload: bytes, deadline: float) -> None:
        message = _framed(kind, payload)
        chunks = (_framed(DATA, message[start : start + CHUNK]) for start in range(0, len(message), CHUNK))
        data, self._unsent = self._unsent + b"".join(chunks), b""
        try:
            self.sandbox.send(data, deadline)
        except OSError as error:
            raise self._lost(error, deadline) from None

    def end(self) -> float:
        """Have everything killed and wiped, and return the CPU time used. Any doubt makes it unusable."""
        if not (self.usable and self._used):
            return 0
        self.usable = self._used = False
        self._from_child.clear()
        deadline = time.monotonic() + CLEAN_UP_SECONDS
        try:
            self.sandbox.send(_framed(END, b""), deadline)
            while (frame := self._frame(deadline))[0] != END:
                pass
            report = json.loads(frame[1])
            cpu_seconds, self.usable = float(report["cpu_seconds"]), report["clean"]
        except (OSError, OverflowError, *_GARBLED):
            return 0
        return cpu_seconds

    def destroy(self) -> str:
        self.usable = False
        return self.sandbox.destroy()

    def _frame(self, deadline: float) -> tuple[bytes, bytes]:
        while (frame := _take_frame(self._unread, CHUNK)) is None:
            self._unread += self.sandbox.receive(deadline)
        return frame

    def _handle(self, kind: bytes, payload: bytes) -> None:
        if kind == DATA:
            self._from_child += payload
            if self._from_child[:1] not in (LOADED, FAILED, CALL, REPLY, VERDICT, EXHIBIT):
                raise Stopped(Reason.CRASH, f"{self._subject} wrote to fumehood's own pipe")
        elif kind == OUTPUT:
            self.output = (self.output + payload)[:KEPT_OUTPUT]
        elif kind == STOPPED:
            report = json.loads(payload)
            reason = Reason(report["reason"])
            raise Stopped(reason, f"{self._subject} {self._explain(reason, report['status'])}")

    def _explain(self, reason: Reason, wait_status: int) -> str:
        code = os.waitstatus_to_exitcode(wait_status)
        return {
            Reason.TIMEOUT: f"used more than {self._cpu_seconds:g} s of CPU time",
            Reason.MEMORY: f"used more than {self._limits.memory_mb} MB of memory",
            Reason.OUTPUT_LIMIT: f"printed more than {self._limits.output_kb} kB",
            Reason.SCRATCH_LIMIT: "made too many files",
            Reason.CRASH: f"exited with status {code}"
            if code >= 0
            else f"ended by signal: {signal.strsignal(-code)}",
        }[reason]

    def _lost(self, error: OSError, deadline: float) -> Stopped:
        self.usable = False
        if isinstance(error, TimeoutError):
            detail = f"{self._subject} had not finished after {self._limits.wall_seconds:g} s of wall time"
            was_paused = time.monotonic() > deadline + 1  # as by Ctrl-Z
            return (SandboxLost if was_paused else Stopped)(Reason.WALL_TIMEOUT, detail)
        return SandboxLost(Reason.CRASH, f"the sandbox of {self._subject} ended")


class SandboxLost(Stopped):
    """The whole sandbox is gone or given up, which may or may not be the sample's doing."""


def _framed(kind: bytes, payload: bytes) -> bytes:
    return HEADER.pack(kind, len(payload)) + payload


def _take_frame(buffer: bytearray, cap: int) -> tuple[bytes, bytes] | None:
    if len(buffer) < HEADER.size:
        return None
    kind, size = HEADER.unpack_from(buffer)
    if size > cap:
        raise OverflowError
    end = HEADER.size + size
    if len(buffer) < end:
        return None
    payload = bytes(buffer[HEADER.size : end])
    del buffer[:end]
    return kind, payload
