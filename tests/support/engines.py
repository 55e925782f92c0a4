import os
from functools import cache

from fumehood.errors import SandboxError
from fumehood.sandbox.docker import connect


@cache
def engine_answers():
    try:
        connect().close()
    except SandboxError:
        return False
    return True


def offered_backends():
    """Both where an engine answers. .ci/run insists on Docker, so that nothing is left out unseen."""
    return (
        ["bubblewrap", "docker"]
        if os.environ.get("FUMEHOOD_TEST_DOCKER") or engine_answers()
        else ["bubblewrap"]
    )
