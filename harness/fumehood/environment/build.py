"""Assembling the root filesystem from the locks, with no root, conda or base image.

Only locked packages run here, on the host; no answer or check ever does.
"""

import asyncio
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import rattler
import uv

from fumehood.environment.lock import DOCKERFILE, WHEEL_LOCK, CondaPackage, conda_packages
from fumehood.errors import SandboxError
from fumehood.terminal import note, progress_bars

OFFLINE_CURE = "On a machine with no network, use `fumehood environment import`."


def assemble(folder: Path) -> None:
    note("Building the June 2021 environment. This is done once, and downloads about 400 MB.")
    prefix = folder / "rootfs" / "env"
    steps = {
        "Installing Python 3.8 and OpenMM": _install_conda_packages,
        "Installing the Python packages": _install_wheels,
        "Laying out the root filesystem": _lay_out_root,
        "Compiling bytecode and listing fonts": _bake_caches,
    }
    with progress_bars() as bars:
        bar = bars.add_task("", total=len(steps))
        for description, step in steps.items():
            bars.update(bar, description=description)
            step(prefix)
            bars.advance(bar)
    shutil.copy(DOCKERFILE, folder)


def _record(package: CondaPackage) -> rattler.RepoDataRecord:
    channel = rattler.Channel(os.environ.get("FUMEHOOD_CONDA_MIRROR", "conda-forge")).base_url
    file = f"{package.name}-{package.version}-{package.build}.{package.format}"
    record = rattler.PackageRecord(
        package.name,
        package.version,
        rattler.BuildString(package.build),
        0,
        package.subdir,
        sha256=bytes.fromhex(package.sha256),
    )
    return rattler.RepoDataRecord(record, file, f"{channel}{package.subdir}/{file}", channel)


def _install_conda_packages(prefix: Path) -> None:
    records = [_record(package) for package in conda_packages()]
    # After one download fails, the others may still be writing here.
    with tempfile.TemporaryDirectory(dir=prefix.parents[1], ignore_cleanup_errors=True) as downloads:
        installing = rattler.install(
            records,
            prefix,
            cache_dir=Path(downloads),
            alternative_target_prefix="/env",
            execute_link_scripts=False,
            show_progress=False,
        )
        try:
            asyncio.run(installing)
        except Exception as error:  # rattler's errors share no base
            raise SandboxError(f"Cannot install from conda-forge: {error}\n{OFFLINE_CURE}") from None


def _install_wheels(prefix: Path) -> None:
    _run(
        f"Cannot install the Python packages. {OFFLINE_CURE}",
        *(uv.find_uv_bin(), "pip", "install", "--python", prefix / "bin/python3.8", "--quiet", "--no-cache"),
        *("--require-hashes", "--no-deps", "--only-binary", ":all:", "--link-mode", "copy", "-r", WHEEL_LOCK),
    )


def _lay_out_root(prefix: Path) -> None:
    root = prefix.parent
    for name in ("lib64", "etc", "tmp", "proc", "dev"):
        (root / name).mkdir()
    sysroot = prefix / "x86_64-conda-linux-gnu"
    for library in (sysroot / "sysroot/lib64").glob("*.so.*"):
        if library.is_file():
            shutil.copy(library, root / "lib64")
    (root / "etc/passwd").write_text("nobody:x:65534:65534::/tmp:\n")
    (root / "etc/group").write_text("nogroup:x:65534:\n")

    unused = [sysroot, *prefix.glob("x86_64-conda*"), *prefix.glob("lib/*.a")]
    unused += [prefix / name for name in ("conda-meta", "include", "man", "share/man", "share/doc")]
    for package in ("numpy", "scipy", "pandas", "sympy", "sklearn", "networkx", "matplotlib"):
        unused += (prefix / "lib/python3.8/site-packages" / package).rglob("tests")
    for path in unused:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def _bake_caches(prefix: Path) -> None:
    """The root is read-only, so whatever is not cached now is computed again for every sample."""
    python = prefix / "bin/python3.8"
    # A few shipped files are not valid Python 3, so the status says nothing.
    compile_all = ["-m", "compileall", "-qq", "-f", "-j0", "--invalidation-mode", "unchecked-hash"]
    subprocess.run([python, "-I", *compile_all, prefix / "lib/python3.8"], capture_output=True, check=False)
    # The list must hold matplotlib's own fonts and none of the host's.
    list_fonts = (
        "import json, sys, matplotlib, matplotlib.font_manager as fonts\n"
        "manager, own = fonts.fontManager, matplotlib.get_data_path()\n"
        "for listed in manager.ttflist, manager.afmlist:\n"
        "    listed[:] = sorted((f for f in listed if f.fname.startswith(own)), key=lambda f: f.fname)\n"
        "fonts.json_dump(manager, sys.argv[1])"
    )
    with tempfile.TemporaryDirectory() as home:
        _run(
            "The environment's Python does not run on this machine.",
            *(python, "-I", "-c", list_fonts, prefix / "share/fontlist-v330.json"),
            env={"HOME": home, "MPLCONFIGDIR": home, "OPENBLAS_NUM_THREADS": "1"},
        )


def _run(failure: str, *command: str | Path, env: dict[str, str] | None = None) -> None:
    result = subprocess.run(command, capture_output=True, text=True, env=env, check=False)
    if result.returncode:
        raise SandboxError(f"{failure}\n{result.stderr[-2000:].strip()}")
