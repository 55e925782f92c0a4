"""What a backend provides: sandboxes that run the environment's Python, each behind one byte stream."""

import socket
import struct
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from fumehood.sandbox.options import Limits

NOBODY = 65534
MB = 1 << 20
PYTHON = "/env/bin/python3.8"
VARIABLES = {
    "PATH": "/env/bin",
    "LD_LIBRARY_PATH": "/env/lib",
    "HOME": "/tmp",
    "TMPDIR": "/tmp",
    "LANG": "C.UTF-8",
    "PYTHONUTF8": "1",
    "PYTHONHASHSEED": "0",
    "PYTHONDONTWRITEBYTECODE": "1",
    "PYTHONNOUSERSITE": "1",
    "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    "MPLBACKEND": "Agg",
    "MPLCONFIGDIR": "/tmp",
    # Thread pools do not survive a fork, and would make CPU time depend on the machine.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "OPENMM_CPU_THREADS": "1",
    "MALLOC_ARENA_MAX": "1",
}
_TICK_SECONDS = 0.05  # how late a deadline may be noticed

_Given = TypeVar("_Given")
_Result = TypeVar("_Result")


def _before(deadline: float, transfer: Callable[[_Given], _Result], given: _Given) -> _Result:
    while time.monotonic() < deadline:
        with suppress(BlockingIOError, TimeoutError):
            return transfer(given)
    raise TimeoutError


class Sandbox(ABC):
    """Both methods raise TimeoutError at their deadline, and another OSError once the sandbox is gone."""

    def __init__(self, stream: socket.socket) -> None:
        self._stream = stream
        if type(stream) is socket.socket:
            # Python's own timeout takes three system calls for one, and each hands the GIL to another thread.
            stream.settimeout(None)
            for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
                stream.setsockopt(socket.SOL_SOCKET, option, struct.pack("ll", 0, int(_TICK_SECONDS * 1e6)))
        else:  # under TLS, the kernel's timeout would go unseen
            stream.settimeout(_TICK_SECONDS)

    def send(self, data: bytes, deadline: float) -> None:
        unsent = memoryview(data)
        while unsent:
            unsent = unsent[_before(deadline, self._stream.send, unsent) :]

    def receive(self, deadline: float) -> bytes:
        if data := _before(deadline, self._stream.recv, 1 << 17):
            return data
        raise ConnectionResetError("the sandbox ended")

    def interrupt(self) -> None:
        """Wake the thread that waits on this sandbox. Safe from any thread."""
        self._stream.shutdown(socket.SHUT_RDWR)

    @abstractmethod
    def destroy(self) -> str:
        """End every process in it, and return what its process 1 last complained of."""


class Backend(ABC):
    name: str
    # Whether a sandbox must count its own processes, with RLIMIT_NPROC.
    limits_own_processes: bool
    cure = ""  # for when its sandboxes will not start

    @abstractmethod
    def start(self, arguments: Sequence[str], limits: Limits) -> Sandbox:
        """Run Python as process 1 of a new sandbox. It must exit when its input closes."""

    def require_alive(self) -> None:  # noqa: B027
        """Raise SandboxError if a sandbox's death may have been the backend's."""

    def close(self) -> None:  # noqa: B027
        pass
