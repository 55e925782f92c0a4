"""Where the bundled data and the cache are."""

import os
from pathlib import Path

from platformdirs import user_cache_path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it at the top.
_DATA = _PACKAGE.parents[1] if _PACKAGE.parent.name == "harness" else _PACKAGE / "data"

PROBLEMS = _DATA / "problems"
CONTEXTS = _DATA / "contexts"
SANDBOXES = _DATA / "sandboxes"


def cache_folder() -> Path:
    return Path(os.environ.get("FUMEHOOD_CACHE") or user_cache_path("fumehood")).absolute()
