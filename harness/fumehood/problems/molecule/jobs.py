"""Jobs that have RDKit read a model's SMILES in the sandbox. The text goes there as a file, never as code."""

from fumehood.grading.job import Job
from fumehood.problems.molecule.questions import Description

VALIDITY_CHECK = "test_smiles_is_valid"

_IMPORTS = ("from rdkit import Chem", "from rdkit.Chem import AllChem, Descriptors")
_PROGRAM = (
    "\n".join(_IMPORTS)
    + """

with open("data/answer.smi", encoding="utf-8") as file:
    SMILES = file.read()
# RDKit stops without a word at the first character that is not ASCII.
MOLECULE = Chem.MolFromSmiles(SMILES) if SMILES.isascii() and SMILES.isprintable() else None


def is_valid():
    return MOLECULE is not None and min((atom.GetAtomicNum() for atom in MOLECULE.GetAtoms()), default=0) > 0


def inchi():
    return Chem.MolToInchi(MOLECULE)


def formula():
    return AllChem.CalcMolFormula(MOLECULE)


def is_one_neutral_molecule():
    radicals = Descriptors.NumRadicalElectrons(MOLECULE)
    return len(Chem.GetMolFrags(MOLECULE)) == 1 and Chem.GetFormalCharge(MOLECULE) == 0 and not radicals


def matches(smarts):
    return len(MOLECULE.GetSubstructMatches(Chem.MolFromSmarts(smarts)))


def descriptor(name):
    return getattr(Descriptors, name)(MOLECULE)
"""
)


def structure_job(smiles: str, inchi: str) -> Job:
    return _job(smiles, [_check("test_structure", "inchi()", f"found == {inchi!r}", "The InChI is")])


def description_job(smiles: str, description: Description) -> Job:
    checks = [_check("test_one_molecule", "is_one_neutral_molecule()", "found", "One neutral molecule:")]
    if description.formula:
        wanted = f"found == {description.formula!r}"
        checks.append(_check("test_formula", "formula()", wanted, f"Wanted {description.formula}, found"))
    for function, ranges in (("matches", description.matches), ("descriptor", description.properties)):
        for name, (least, most) in ranges.items():
            checks.append(
                _check(
                    f"test_{function}_{len(checks)}",
                    f"{function}({name!r})",
                    f"float('{least}') <= found <= float('{most}')",
                    f"{name}: wanted {least:g} to {most:g}, found",
                )
            )
    return _job(smiles, checks)


def _check(name: str, call: str, condition: str, complaint: str) -> str:
    return (
        f"def {name}(candidate):\n"
        f"    found = candidate.{call}\n"
        f"    assert {condition}, {complaint!r} + ' ' + str(found)\n"
    )


def _job(smiles: str, checks: list[str]) -> Job:
    validity = _check(VALIDITY_CHECK, "is_valid()", "found", "RDKit reads a molecule:")
    return Job(
        program=_PROGRAM,
        checks="\n\n".join([validity, *checks]),
        entry="is_valid",
        files={"data/answer.smi": smiles.encode(errors="replace")},
        preload=_IMPORTS,
    )
