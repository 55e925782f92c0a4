"""Which fumehood this process runs. It is read once, since an upgrade leaves loaded code as it was."""

from importlib.metadata import version

from fumehood.environment.lock import environment_digest

VERSION = version("fumehood")
# Processes that grade for each other must agree on all of it.
IDENTITY = {"fumehood version": VERSION, "environment digest": environment_digest()}
