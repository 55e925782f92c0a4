"""What each of nlcc's contexts imports. Its test scripts lean on these names."""

from dataclasses import replace

from fumehood.prompts.contexts import Topic

_NUMPY = "import numpy as np"
_PYPLOT = "import matplotlib.pyplot as plt"
_IMPORTS = {
    "python": ("import math", "import sys"),
    "numpy": (_NUMPY,),
    "scipy": (_NUMPY, "import scipy"),
    "sympy": ("import sympy",),
    "matplotlib": (_NUMPY, "import matplotlib", _PYPLOT),
    "mdtraj": ("import mdtraj as md",),
    "mdanalysis": (_NUMPY, "import MDAnalysis"),
    "pyscf": (_NUMPY, "import pyscf"),
    "requests": (_NUMPY, "import requests", "from bs4 import BeautifulSoup"),
    "rdkit": (
        _PYPLOT,
        "import rdkit",
        "from rdkit import Chem, DataStructs",
        "from rdkit.Chem import Crippen, Descriptors, Draw, rdMolDescriptors, rdMolHash",
        "from rdkit.ML.Descriptors import MoleculeDescriptors",
    ),
    "biopython": (
        "import Bio",
        "from Bio import Align, PopGen, SeqIO, pairwise2",
        "from Bio.Blast import NCBIWWW, NCBIXML",
        "from Bio.PDB import *",
        "from Bio.Seq import Seq",
        "from Bio.SubsMat import MatrixInfo as matlist",
    ),
}
_ADDED_FOR_INFILL = {"mdtraj": (_NUMPY,), "rdkit": (_NUMPY, "from rdkit.Chem import Scaffolds")}
_EXAMPLE = "# Show the molar mass of carbon monoxide\nprint(12.011 + 15.999)\n# end\n"

TOPICS = {name: Topic(name, imports, _EXAMPLE) for name, imports in _IMPORTS.items()}


def for_infill(topic: Topic) -> Topic:
    return replace(topic, imports=topic.imports + _ADDED_FOR_INFILL.get(topic.name, ()))
