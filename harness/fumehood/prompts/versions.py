"""Telling a chat model what its code will run on."""

from functools import cache

from fumehood.environment.lock import package_versions

# Each package as a chemist calls it, and as the lock does.
_PACKAGES = {
    "NumPy": "numpy",
    "SciPy": "scipy",
    "pandas": "pandas",
    "Matplotlib": "matplotlib",
    "scikit-learn": "scikit-learn",
    "SymPy": "sympy",
    "NetworkX": "networkx",
    "RDKit": "rdkit-pypi",
    "MDTraj": "mdtraj",
    "PySCF": "pyscf",
    "OpenMM": "openmm",
    "Biopython": "biopython",
    "mendeleev": "mendeleev",
}


@cache
def environment_sentence() -> str:
    versions = package_versions()
    packages = ", ".join(f"{title} {versions[name]}" for title, name in _PACKAGES.items())
    return f"This code will run offline on Python {versions['python']}. Installed packages: {packages}."
