"""What this machine has, and whether it can grade."""

import os
import platform

from fumehood.errors import SandboxError


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def can_run_sandboxes() -> bool:
    return (platform.system(), platform.machine()) == ("Linux", "x86_64")


def require_supported_machine() -> None:
    if not can_run_sandboxes():
        raise SandboxError(
            f"Grading code needs Linux on x86-64, and this is {platform.system()} on {platform.machine()}. "
            "Generation (`eval --generate-only`), entailment, reports and review work here. To grade, copy "
            "the run folder to such a machine and run `fumehood grade RUN`, or use `--scheduler`."
        )
