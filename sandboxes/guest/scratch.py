"""The only places that a sandbox can write."""

from __future__ import annotations

import os
import shutil

WORK = "/tmp/work"
MOUNTS = [mount for mount in ("/tmp", "/dev/shm", "/dev/mqueue") if os.path.isdir(mount)]
MAX_FILES = 10_000  # empty files take kernel memory that the size of a mount does not count


def prepare(files: dict[str, bytes]) -> None:
    # matplotlib wants its cache in a writable folder.
    os.symlink("/env/share/fontlist-v330.json", "/tmp/fontlist-v330.json")
    os.mkdir(WORK)
    os.chdir(WORK)
    for name, content in files.items():
        os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
        with open(name, "wb") as file:
            file.write(content)


def wipe() -> None:
    for mount in MOUNTS:
        for name in os.listdir(mount):
            path = f"{mount}/{name}"
            try:
                os.unlink(path)
            except IsADirectoryError:
                try:
                    os.rmdir(path)  # the usual case, and much the quickest
                except OSError:
                    shutil.rmtree(path)


def condition() -> list[tuple[int, int, int]]:
    """Equal before a sample and after its wipe, unless something hides in or on a mount."""
    usage = ((os.statvfs(mount), os.stat(mount)) for mount in MOUNTS)
    return [(space.f_bfree, space.f_ffree, folder.st_mode) for space, folder in usage]


def last_changes() -> list[tuple[str, int, int]]:
    paths = list(MOUNTS)
    for mount in MOUNTS:
        paths += (f"{top}/{name}" for top, folders, files in os.walk(mount) for name in folders + files)
    return [(path, found.st_ctime_ns, found.st_size) for path, found in zip(paths, map(os.lstat, paths))]


def has_too_many_files() -> bool:
    return any(space.f_files - space.f_ffree > MAX_FILES for space in map(os.statvfs, MOUNTS[:2]))
