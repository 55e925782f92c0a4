"""What a supervisor does to itself before it runs anything. Every later process inherits it."""

from __future__ import annotations

import ctypes
import errno
import os
import resource
import signal
import struct

NOBODY = 65534
MB = 1 << 20
_PR_SET_PDEATHSIG, _PR_SET_DUMPABLE, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 4, 22, 38
_prctl = ctypes.CDLL(None, use_errno=True).prctl
_prctl.argtypes = [ctypes.c_int, *[ctypes.c_ulong] * 4]

# x86-64 system call numbers
_REFUSED = {
    "SysV IPC": [29, 30, 31, 64, 65, 66, 67, 68, 69, 70, 71, 220],
    "message queues": [240, 241, 242, 243, 244, 245],
    "keyrings": [248, 249, 250],
    "io_uring": [425, 426, 427],
    "other processes: ptrace, their memory and descriptors, ioprio": [101, 310, 311, 256, 279, 438, 440, 251],
    "namespaces and mounts": [272, 308, 165, 166, 155, 161, 428, 429, 430, 431, 432, 433, 442],
    "memory that no limit would count: memfd": [319, 447],
    "kernel attack surface: bpf, perf, userfaultfd, syslog": [321, 298, 323, 103],
}
_SET_XATTR = [188, 189, 190, 463]  # would stay on the scratch folder itself
_ONLY_ON_SELF = [
    302,
    142,
    144,
    203,
    314,
]  # prlimit and the scheduler's setters; their first argument is a pid
_MMAP, _SIGACTION, _SOCKET, _CLONE, _FCNTL, _SETPRIORITY, _CLONE3 = 9, 13, 41, 56, 72, 141, 435
_SHARED_AND_ANONYMOUS, _F_SETLEASE = 0x21, 1024
_NAMESPACE_FLAGS = 0x7E020000
_AF_UNIX, _AF_INET, _AF_INET6 = 1, 2, 10  # others, such as vsock, can reach past a network namespace


def prctl(option: int, first: int, second: int = 0) -> None:
    if _prctl(option, first, second, 0, 0):
        raise OSError(ctypes.get_errno(), f"prctl({option}) failed")


def set_dumpable(dumpable: bool) -> None:
    """Processes of the same user cannot open the memory or descriptors of one that is not dumpable."""
    prctl(_PR_SET_DUMPABLE, dumpable)


def confine(memory_mb: int, processes: int | None) -> None:
    if os.getuid() == 0:  # bubblewrap was started by root, whom RLIMIT_NPROC does not bind
        os.setgroups([])
        os.setresgid(NOBODY, NOBODY, NOBODY)
        os.setresuid(NOBODY, NOBODY, NOBODY)
        prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)  # a change of user clears it
    set_dumpable(False)
    limits = {
        resource.RLIMIT_DATA: memory_mb * MB,
        resource.RLIMIT_AS: (memory_mb + 1024) * MB,  # libraries map much that they never touch
        resource.RLIMIT_NOFILE: 256,
        resource.RLIMIT_CORE: 0,
    }
    if processes is not None:
        limits[resource.RLIMIT_NPROC] = processes
    for kind, limit in limits.items():
        resource.setrlimit(kind, (limit, limit))
    prctl(_PR_SET_NO_NEW_PRIVS, 1)
    program = _filter()
    instructions = ctypes.create_string_buffer(program)
    header = ctypes.create_string_buffer(struct.pack("HP", len(program) // 8, ctypes.addressof(instructions)))
    prctl(_PR_SET_SECCOMP, 2, ctypes.addressof(header))


def _filter() -> bytes:
    """A seccomp program in classic BPF."""
    load, mask, equal, at_least, any_bit, finish = 0x20, 0x54, 0x15, 0x35, 0x45, 0x06
    call_number, architecture, arguments = 0, 4, 16

    def step(code: int, operand: int, skip_if_true: int = 0, skip_if_false: int = 0) -> bytes:
        return struct.pack("HBBI", code, skip_if_true, skip_if_false, operand)

    def fail(error: int) -> bytes:
        return step(finish, 0x50000 | error)

    def on(call: int, *steps: bytes) -> bytes:
        return step(equal, call, 0, len(steps)) + b"".join(steps)

    allow, refuse = step(finish, 0x7FFF0000), fail(errno.EPERM)
    first, second, upper_half_of_second, fourth = (step(load, arguments + at) for at in (0, 8, 12, 24))
    second_is_null = second, step(equal, 0, 0, 2), upper_half_of_second, step(equal, 0, 1)
    both_flags = step(mask, _SHARED_AND_ANONYMOUS), step(equal, _SHARED_AND_ANONYMOUS, 0, 1)
    families = step(equal, _AF_UNIX, 3), step(equal, _AF_INET, 2), step(equal, _AF_INET6, 1)
    return b"".join(
        [
            *(step(load, architecture), step(equal, 0xC000003E, 1), refuse),  # x86-64 only
            *(step(load, call_number), step(at_least, 0x40000000, 0, 1), refuse),  # and not its x32 calls
            *(on(call, refuse) for calls in _REFUSED.values() for call in calls),
            *(on(call, fail(errno.ENOTSUP)) for call in _SET_XATTR),
            *(on(call, first, step(equal, 0, 1), refuse, allow) for call in _ONLY_ON_SELF),
            on(_SETPRIORITY, first, step(equal, 0, 0, 2), second, step(equal, 0, 1), refuse, allow),
            on(_SOCKET, first, *families, fail(errno.EAFNOSUPPORT), allow),
            on(_CLONE, first, step(any_bit, _NAMESPACE_FLAGS, 0, 1), refuse, allow),
            # Such memory can be held without being resident in any process, and so uncounted.
            on(_MMAP, fourth, *both_flags, refuse, allow),
            # The CPU time of children is lost if SIGCHLD is ignored.
            on(_SIGACTION, first, step(equal, signal.SIGCHLD, 0, 5), *second_is_null, refuse, allow),
            # A lease on a file of the environment would stall other sandboxes.
            on(_FCNTL, second, step(equal, _F_SETLEASE, 0, 1), refuse, allow),
            on(_CLONE3, fail(errno.ENOSYS)),  # a filter cannot read its flags; callers then use clone
            allow,
        ]
    )
