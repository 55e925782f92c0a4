import ast
from collections import defaultdict
from graphlib import TopologicalSorter
from pathlib import Path

import fumehood

PACKAGE = Path(fumehood.__file__).parent


def imports_by_part():
    """Between the package's top-level parts, imports inside functions included."""
    imports = defaultdict(set)
    for file in PACKAGE.rglob("*.py"):
        part = file.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(file.read_text())):
            if isinstance(node, ast.ImportFrom):
                modules = [f"{node.module}.{alias.name}" for alias in node.names]
            else:
                modules = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            imports[part] |= {name.split(".")[name.startswith("fumehood.")] for name in modules} - {part}
    return imports


def test_the_parts_import_one_way():
    order = list(TopologicalSorter(imports_by_part()).static_order())  # raises on a cycle
    assert order.index("sandbox") < order.index("grading") < order.index("runner") < order.index("cli")


def test_the_host_imports_no_chemistry_package():
    assert not {"rdkit", "mdtraj", "pyscf", "simtk", "Bio"} & set().union(*imports_by_part().values())
