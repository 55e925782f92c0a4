"""The time and memory of a whole `fumehood` command."""

import subprocess
import sys
import time
from typing import NamedTuple

# VmHWM is the command's own peak. ru_maxrss would include its parent's, from before the exec.
_MAIN = """
import atexit, pathlib
atexit.register(lambda: print(pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]))
from fumehood.cli.main import main
main()
"""


class Measured(NamedTuple):
    seconds: float  # with the interpreter's start
    peak_mb: float
    printed: str


def measure(*arguments: object) -> Measured:
    started = time.perf_counter()
    done = subprocess.run([sys.executable, "-c", _MAIN, *map(str, arguments)], capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return Measured(time.perf_counter() - started, int(done.stdout.split()[-1]) / 1024, done.stdout)
