"""The test of a sandbox that comes before any answer runs in it."""

import json
from collections.abc import Callable

from fumehood.errors import SandboxError
from fumehood.grading.guest import guest_source
from fumehood.grading.job import Job, Outcome
from fumehood.sandbox.base import Backend
from fumehood.sandbox.options import Limits, SandboxOptions

_SAFE_TO_REUSE = "supervisor out of reach"
_LIMITS_CURE = "If you lowered a limit, such as --memory-mb or --cpu-seconds, it is too low to run anything."


def run_probe(grade: Callable[[Job], Outcome], options: SandboxOptions, backend: Backend) -> list[str]:
    """What was found to hold. Raises SandboxError unless that is everything."""
    limits = options.limits
    cure = backend.cure if limits == Limits() else f"{_LIMITS_CURE}\nOtherwise: {backend.cure}"
    driver = f"{guest_source('probe')}\nLIMITS.update({limits.model_dump()!r})\n"
    try:
        outcome = grade(Job(program="", checks="", driver=driver, exhibit=True))
    except SandboxError as error:
        raise SandboxError(f"{error}\n{cure}") from None
    try:
        findings: dict[str, bool] = json.loads(outcome.output)
    except ValueError:
        cause = f"{outcome.detail} {outcome.output}".strip()[-600:]
        raise SandboxError(f"The {backend.name} sandbox cannot run its probe: {cause}\n{cure}") from None
    # It matters to a sandbox that is used again. Under gVisor it does not hold.
    if not findings[_SAFE_TO_REUSE]:
        if not options.fresh:
            raise SandboxError(
                f"An answer could reach its supervisor in this {backend.name} sandbox. Add --fresh."
            )
        del findings[_SAFE_TO_REUSE]
    if failed := [name for name, holds in findings.items() if not holds]:
        raise SandboxError(
            f"The {backend.name} sandbox failed its probe, so nothing will run in it. "
            f"Not found: {'; '.join(failed)}.\n{backend.cure}"
        )
    return list(findings)
