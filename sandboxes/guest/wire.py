"""Frames: a kind, a length and a payload. The host's copy of the kinds is in fumehood/grading/guest.py."""

from __future__ import annotations

import os
import struct

HEADER = struct.Struct("<cI")

# Between the host and a supervisor
READY, BEGIN, DATA, OUTPUT, STOPPED, END = b"R", b"B", b"D", b"O", b"X", b"E"
# Inside DATA, between the host and the supervisor's child
LOAD, LOADED, FAILED, RUN, CALL, REPLY, ABORT, VERDICT, EXHIBIT = (bytes([kind]) for kind in b"lkfrcyave")

CHILD_IN, CHILD_OUT = 3, 4


def read_exactly(fd: int, size: int) -> bytes:
    """Unbuffered, so that nothing meant for a later process is read."""
    parts = []
    while size:
        part = os.read(fd, min(size, 65536))
        if not part:
            os._exit(0)
        parts.append(part)
        size -= len(part)
    return b"".join(parts)


def write_all(fd: int, data: bytes | memoryview) -> None:
    view = memoryview(data)
    while view:
        view = view[os.write(fd, view) :]


def receive() -> tuple[bytes, bytes]:
    kind, size = HEADER.unpack(read_exactly(CHILD_IN, HEADER.size))
    return kind, read_exactly(CHILD_IN, size)


def send(kind: bytes, payload: bytes = b"", fd: int = CHILD_OUT) -> None:
    write_all(fd, HEADER.pack(kind, len(payload)) + payload)
