"""Reading a stranger's folder: plain files of bounded size, and Python that is parsed but never run."""

import ast
import stat
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fumehood.errors import InputError

MAX_TEXT_BYTES = 256 * 1024
MAX_DATA_BYTES = 4 * 1024 * 1024
MAX_DATA_ENTRIES = 200
SANDBOX_PYTHON = (3, 8)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}, line {line}: this is not UTF-8 text. Save the file as UTF-8.") from None


def children(folder: Path) -> list[Path]:
    """What a folder holds, without what editors, file managers and Python leave there."""
    with _reading(folder):
        return sorted(
            path
            for path in folder.iterdir()
            if not path.name.startswith(".") and path.name.lower() not in ("__pycache__", "thumbs.db")
        )


def by_lower_case_name(folder: Path) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in children(folder):
        if (twin := found.setdefault(path.name.lower(), path)) != path:
            raise InputError(f"{folder}: {twin.name} and {path.name} differ only in letter case. Keep one.")
    return found


def refuse_link(path: Path) -> None:
    if path.is_symlink():
        raise InputError(f"{path}: a problem may not use a symbolic link. Put a copy in its place.")


def real_folder(path: Path) -> Path:
    refuse_link(path)
    if not path.is_dir():
        raise InputError(f"{path}: this must be a folder.")
    return path


def _plain_file_size(path: Path) -> int:
    refuse_link(path)
    status = path.lstat()
    if not stat.S_ISREG(status.st_mode):
        raise InputError(f"{path}: this must be a plain file.")
    return status.st_size


def read_text(path: Path) -> str:
    with _reading(path):
        if _plain_file_size(path) > MAX_TEXT_BYTES:
            raise InputError(f"{path}: the file is over the limit of {MAX_TEXT_BYTES // 1024} KiB.")
        text = path.read_text(encoding="utf-8-sig")
    if "\0" in text:
        raise InputError(f"{path}: this is not UTF-8 text. Save the file as UTF-8.")
    return text


def read_data(folder: Path) -> dict[str, bytes]:
    """Every file under a folder, by its path below `data/`."""
    files: dict[str, bytes] = {}
    total = 0
    entries = children(folder)
    for path in entries:  # grows as subfolders are met
        if len(entries) > MAX_DATA_ENTRIES:
            raise InputError(f"{folder}: over the limit of {MAX_DATA_ENTRIES} files and folders.")
        with _reading(path):
            if path.is_dir():
                entries.extend(children(real_folder(path)))
                continue
            total += _plain_file_size(path)
            if total > MAX_DATA_BYTES:
                raise InputError(
                    f"{folder}: the files are over the limit of {MAX_DATA_BYTES >> 20} MiB in all."
                )
            files[f"data/{path.relative_to(folder).as_posix()}"] = path.read_bytes()
    return files


def parse_python(source: str, where: Path | str = "<source>") -> ast.Module:
    try:
        # A docstring with "\Delta" in it earns a warning that is not the reader's concern.
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source, feature_version=SANDBOX_PYTHON)
    except SyntaxError as error:
        raise InputError(f"{where}, line {error.lineno}: not valid Python 3.8: {error.msg}.") from None
    except (MemoryError, RecursionError):
        raise InputError(f"{where}: the code is nested too deeply.") from None


def find_function(module: ast.Module, name: str) -> ast.FunctionDef | None:
    """The top-level definition that the name ends up with."""
    functions = {node.name: node for node in module.body if isinstance(node, ast.FunctionDef)}
    return functions.get(name)


def imported_packages(node: ast.AST) -> list[str]:
    """The top-level packages that one statement imports."""
    match node:
        case ast.Import():
            return [alias.name.partition(".")[0] for alias in node.names]
        case ast.ImportFrom(module=str(module), level=0):
            return [module.partition(".")[0]]
    return []
