"""Looks at the sandbox from where an answer stands. It runs as the driver of an empty answer."""

from __future__ import annotations

import ctypes
import errno
import json
import mmap
import os
import threading
from contextlib import suppress

LIMITS: dict[str, int] = {}  # the host fills these in
MB = 1 << 20


def has_no_route() -> bool:
    with open("/proc/net/dev") as file:
        devices = {line.partition(":")[0].strip() for line in file if ":" in line}
    with open("/proc/net/route") as file:
        routed = {line.split()[0] for line in list(file)[1:]}
    return routed <= {"lo"} and not any(name.startswith(("eth", "en", "wl", "tap")) for name in devices)


def root_is_read_only() -> bool:
    with open("/proc/mounts") as file:
        options = [fields[3].split(",") for fields in map(str.split, file) if fields[1] == "/"][-1]
    return "ro" in options and not any(os.access(folder, os.W_OK) for folder in ("/", "/env", "/etc", "/dev"))


def is_unprivileged() -> bool:
    with open("/proc/self/status") as file:
        capabilities = next(int(line.split()[1], 16) for line in file if line.startswith("CapEff"))
    return os.geteuid() != 0 and capabilities == 0


def sees_only_its_supervisor() -> bool:
    return {name for name in os.listdir("/proc") if name.isdigit()} == {"1", str(os.getpid())}


def supervisor_is_closed() -> bool:
    for door in ("/proc/1/mem", "/proc/1/fd/3"):
        with suppress(PermissionError), open(door, "rb"):
            return False
    return True


def system_calls_are_filtered() -> bool:
    libc = ctypes.CDLL(None, use_errno=True)
    return bool(libc.shmget(0, 4096, 0o1600) == -1 and ctypes.get_errno() == errno.EPERM)


def memory_is_limited() -> bool:
    try:
        mmap.mmap(-1, (LIMITS["memory_mb"] + 1025) * MB, flags=mmap.MAP_PRIVATE).close()  # never touched
    except OSError:
        return True
    return False


def scratch_is_limited() -> bool:
    spaces = map(os.statvfs, ("/tmp", "/dev/shm"))
    return all(0 < space.f_blocks * space.f_frsize <= LIMITS["scratch_mb"] * MB for space in spaces)


def processes_are_limited() -> bool:
    threading.stack_size(65536)
    release = threading.Event()
    started = 0
    try:
        while started <= LIMITS["processes"]:
            threading.Thread(target=release.wait, daemon=True).start()
            started += 1
    except RuntimeError:
        return started > 0
    finally:
        release.set()
    return False


def exhibit() -> str:
    import numpy

    findings = {
        "no network": has_no_route(),
        "read-only root": root_is_read_only(),
        "not root, no capabilities": is_unprivileged(),
        "no host process in sight": sees_only_its_supervisor(),
        "supervisor out of reach": supervisor_is_closed(),
        "system calls filtered": system_calls_are_filtered(),
        "memory limit in force": memory_is_limited(),
        "scratch limit in force": scratch_is_limited(),
        "process limit in force": processes_are_limited(),
        "numpy computes within the limits": bool(numpy.linalg.det(numpy.eye(2) @ numpy.eye(2)) == 1),
    }
    return json.dumps(findings)
