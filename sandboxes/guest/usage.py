"""What all the other processes of a sandbox use, as its process 1 sees it."""

from __future__ import annotations

import os
import resource
from contextlib import suppress

_TICKS_PER_SECOND = os.sysconf("SC_CLK_TCK")
_PAGE = resource.getpagesize()


def reaped_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(memory_limit: int) -> tuple[float, int]:
    """CPU seconds since the sandbox started, and bytes of memory now."""
    ticks, resident = 0, {}
    # Parents first, so that a child reaped meanwhile is missed once and never counted twice.
    for pid in sorted(int(name) for name in os.listdir("/proc") if name.isdigit())[1:]:
        with suppress(OSError, IndexError):
            fields = _stat(f"/proc/{pid}")
            ticks += sum(map(int, fields[11:15]))
            # A process whose first thread has ended shows its memory only through the others.
            threads = os.listdir(f"/proc/{pid}/task") if fields[0] == b"Z" else [str(pid)]
            folder = f"/proc/{pid}/task/{threads[-1]}"
            resident[folder] = int(_stat(folder)[21]) * _PAGE
    memory = sum(resident.values())
    if memory > memory_limit:  # forks share most pages, but finding out how many is slow
        # Twice, since a page is counted again when one of its owners exits during the count.
        memory = min(sum(_own_share(*process) for process in resident.items()) for _ in range(2))
    return reaped_cpu_seconds() + ticks / _TICKS_PER_SECOND, memory


def _stat(folder: str) -> list[bytes]:
    with open(f"{folder}/stat", "rb") as file:
        return file.read().rpartition(b")")[2].split()


def _own_share(folder: str, resident: int) -> int:
    try:
        with open(f"{folder}/smaps_rollup", "rb") as file:
            return int(file.read().split(b"\nPss:")[1].split()[0]) * 1024
    except (ProcessLookupError, IndexError):  # it is exiting
        return 0
    except OSError:  # it hides its maps, or has gone
        return resident if os.path.exists(folder) else 0


def has_lingering_connections() -> bool:
    """A closed loopback connection keeps its port for a minute."""
    with open("/proc/net/sockstat", "rb") as file:
        return b" orphan 0 tw 0 " not in file.read()
