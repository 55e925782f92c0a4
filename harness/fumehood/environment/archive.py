"""The environment as one file, for machines with no network."""

import hashlib
import tarfile
from pathlib import Path
from typing import Any

from fumehood.environment.lock import environment_digest
from fumehood.environment.store import ensure_environment
from fumehood.errors import InputError

_LOCK_HEADER = "fumehood.environment"


def export_environment(file: Path) -> str:
    """Returns the file's SHA-256."""
    folder = ensure_environment()
    headers = {_LOCK_HEADER: environment_digest()}
    with _open(file, "xb") as stream:
        try:
            with tarfile.open(fileobj=stream, mode="w:gz", compresslevel=1, pax_headers=headers) as archive:
                for entry in folder.iterdir():
                    archive.add(entry, entry.name, filter=_unowned)
        except BaseException:
            file.unlink()
            raise
    with _open(file, "rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def import_environment(file: Path, sha256: str) -> Path:
    # The file holds the sandbox program itself, so a digest that travelled inside it would prove too little.
    with _open(file, "rb") as stream:
        if (found := hashlib.file_digest(stream, "sha256").hexdigest()) != sha256.strip().lower():
            raise InputError(
                f"{file} is damaged, or is not the file that was exported: its SHA-256 is {found}."
            )
        stream.seek(0)
        try:
            with tarfile.open(fileobj=stream) as archive:
                if (held := archive.pax_headers.get(_LOCK_HEADER)) != environment_digest():
                    raise InputError(
                        f"{file} holds environment {held}, and this fumehood needs {environment_digest()}. "
                        "Export it with the same version of fumehood."
                    )
                # Debian 12's Python has no filters. The digest has vouched for the file.
                archive.extraction_filter = getattr(tarfile, "data_filter", None)
                return ensure_environment(archive.extractall)
        except (tarfile.TarError, EOFError) as error:
            raise InputError(f"{file} is not an exported environment: {error}") from None


def _unowned(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """On another machine, the exporter's number may be a stranger's."""
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def _open(file: Path, mode: str) -> Any:
    try:
        return file.open(mode)
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}.") from None
