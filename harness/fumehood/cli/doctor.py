"""`fumehood doctor`."""

from fumehood.cli.options import SandboxFlags, expand_flags
from fumehood.errors import SandboxError


@expand_flags
def doctor(sandbox_flags: SandboxFlags) -> None:
    """Build the environment, probe each sandbox, and say how to mend one that fails."""
    import platform
    from textwrap import indent

    from fumehood.environment.store import ensure_environment
    from fumehood.grading.pool import LocalPool
    from fumehood.release import VERSION
    from fumehood.terminal import say

    options = sandbox_flags.options()
    say(f"fumehood {VERSION}, Python {platform.python_version()}, {platform.platform()}")
    say(f"Environment: {ensure_environment()}")
    asked = "docker" if options.runtime and options.backend == "auto" else options.backend
    working = []
    for name in ("docker", "bubblewrap") if asked == "auto" else (asked,):
        try:
            with LocalPool(options.model_copy(update={"backend": name, "workers": 1})) as pool:
                say(f"\n{pool.description}: works")
                say("\n".join(f"  ok  {finding}" for finding in pool.probe))
                working.append(name)
        except SandboxError as error:
            say(f"\n{name}: not usable\n{indent(str(error), '  ')}")
    if not working:
        raise SandboxError("No sandbox works here, so no code can be graded.")
    say(f"\nReady to grade with --sandbox {' or '.join(working)}.")
