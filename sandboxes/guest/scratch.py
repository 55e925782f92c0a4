"""The only places that a sandbox can write."""

from __future__ import annotations

import ctypes
import os
import shutil
from contextlib import suppress

WORK = "/tmp/work"
FONT_LIST = "/tmp/fontlist-v330.json"
MOUNTS = [mount for mount in ("/tmp", "/dev/shm", "/dev/mqueue") if os.path.isdir(mount)]
MAX_FILES = 10_000  # empty files take kernel memory that the size of a mount does not count
_GETDENTS64, _DOT_ENTRIES_SIZE = 217, 48
_syscall = ctypes.CDLL(None).syscall


def prepare(files: dict[str, bytes]) -> None:
    # matplotlib wants its cache in a writable folder.
    os.symlink("/env/share/fontlist-v330.json", FONT_LIST)
    os.mkdir(WORK)
    os.chdir(WORK)
    for name, content in files.items():
        os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
        with open(name, "wb") as file:
            file.write(content)


def wipe() -> None:
    """Names that a sample chose must not enter this process, whose memory the next sample inherits."""
    with suppress(OSError):
        os.unlink(FONT_LIST)
        os.rmdir(WORK)
    if all(map(_is_empty, MOUNTS)):
        return
    pid = os.fork()
    if pid == 0:
        try:
            for entry in (entry for mount in MOUNTS for entry in list(os.scandir(mount))):
                if entry.is_dir(follow_symlinks=False):
                    shutil.rmtree(entry)
                else:
                    os.unlink(entry)
        finally:
            os._exit(0)
    os.waitpid(pid, 0)
    if not all(map(_is_empty, MOUNTS)):
        raise OSError("scratch cannot be wiped")


def _is_empty(folder: str) -> bool:
    fd = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    entries = ctypes.create_string_buffer(512)
    size = _syscall(_GETDENTS64, fd, entries, len(entries))
    ctypes.memset(entries, 0, len(entries))
    os.close(fd)
    return bool(size == _DOT_ENTRIES_SIZE)


def condition() -> list[tuple[int, int, int]]:
    """Equal before a sample and after its wipe, unless something hides in or on a mount."""
    usage = ((os.statvfs(mount), os.stat(mount)) for mount in MOUNTS)
    return [(space.f_bfree, space.f_ffree, folder.st_mode) for space, folder in usage]


def last_changed() -> list[int]:
    """A quick look for new files, where checks are known not to open any themselves."""
    return [os.stat(folder).st_ctime_ns for folder in (WORK, *MOUNTS)]


def shared_by_forks() -> list[object]:
    """What a fork can change for the forks after it: files, and the positions in those that are open."""
    paths = list(MOUNTS)
    for mount in MOUNTS:
        paths += (f"{top}/{name}" for top, folders, files in os.walk(mount) for name in folders + files)
    state: list[object] = [(found.st_ino, found.st_ctime_ns, found.st_size) for found in map(os.lstat, paths)]
    for fd in os.listdir("/proc/self/fd"):
        if os.path.isfile(f"/proc/self/fd/{fd}"):
            state.append((os.lseek(int(fd), 0, os.SEEK_CUR), os.fstat(int(fd)).st_size))
    return state


def has_too_many_files() -> bool:
    return any(space.f_files - space.f_ffree > MAX_FILES for space in map(os.statvfs, MOUNTS[:2]))
