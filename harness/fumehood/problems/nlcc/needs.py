"""What a test needs that the sandbox lacks. Answers are not read, so none can choose to be ungraded."""

import ast
import sys
from functools import cache

from fumehood.environment.lock import package_versions
from fumehood.grading.job import Outcome
from fumehood.problems.files import imported_packages, parse_python
from fumehood.prompts.contexts import Topic
from fumehood.runs.records import Reason

_WEB_PACKAGES = {"requests", "urllib", "http"}
# Packages that are imported under another name than they are published.
_IMPORT_NAMES = {
    "beautifulsoup4": ("bs4",),
    "biopython": ("Bio",),
    "matplotlib": ("matplotlib", "mpl_toolkits", "pylab"),
    "openmm": ("simtk",),
    "pillow": ("PIL",),
    "python-dateutil": ("dateutil",),
    "rdkit-pypi": ("rdkit",),
    "scikit-learn": ("sklearn",),
}


def unmet_need(script: ast.Module, topic: Topic) -> Outcome | None:
    nodes = [*ast.walk(script), *parse_python("\n".join(topic.imports)).body]
    packages = {package for node in nodes for package in imported_packages(node)}
    if packages & _WEB_PACKAGES or any(map(_is_address, nodes)):
        return Outcome(status="ungraded", reason=Reason.NEEDS_NETWORK, detail="The test needs the network.")
    if missing := sorted(packages - _importable()):
        detail = f"The test needs {' and '.join(missing)}, which the environment lacks."
        return Outcome(status="ungraded", reason=Reason.NEEDS_PACKAGE, detail=detail)
    return None


def _is_address(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and str(node.value).startswith(("http://", "https://", "ftp://"))


@cache
def _importable() -> frozenset[str]:
    installed = (name for package in package_versions() for name in _IMPORT_NAMES.get(package, (package,)))
    return sys.stdlib_module_names.union(installed)
