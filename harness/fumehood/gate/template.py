"""A new problem folder: a small example that passes the gate, to be edited into the real thing."""

from pathlib import Path

from fumehood.errors import InputError
from fumehood.problems.code.folder import problem_name

_SIGNATURE = "def gas_pressure(moles, temperature, volume):\n"
_FILES = {
    "problem.toml": """\
# bio, carbon-capture, cheminf, genchem, md, plot, qm, sim, spectroscopy, stats, thermo, or your own
topics = ["genchem"]
# What is imported before the answer:
# python, numpy, scipy, matplotlib, rdkit, mdtraj, pyscf, openmm or biopython
context = "python"
# easy, medium or hard
difficulty = "easy"
""",
    "prompt.txt": _SIGNATURE
    + '''\
    """Return the pressure of an ideal gas in kPa, as a float.

    moles is the amount in mol, temperature is in K, and volume is in litres.
    """
    [insert]
''',
    "solution.py": _SIGNATURE + "    return moles * 8.314462618 * temperature / volume\n",
    "test_checks.py": """\
import pytest


def test_molar_volume_at_one_atmosphere(candidate):
    # Independent: a mole of ideal gas fills 22.414 L at 273.15 K and 101.325 kPa.
    assert candidate.gas_pressure(1.0, 273.15, 22.414) == pytest.approx(101.325, rel=1e-3)


def test_a_hot_flask(candidate):
    assert candidate.gas_pressure(0.25, 500.0, 2.0) == pytest.approx(519.65, rel=1e-3)


def test_halving_the_volume_doubles_the_pressure(candidate):
    before = candidate.gas_pressure(2.0, 300.0, 10.0)
    assert candidate.gas_pressure(2.0, 300.0, 5.0) == pytest.approx(2 * before, rel=1e-6)
""",
    "right/by_way_of_atmospheres.py": _SIGNATURE
    + "    return 101.325 * moles * 0.082057 * temperature / volume\n",
    "wrong/atmospheres.py": _SIGNATURE + "    return moles * 0.082057 * temperature / volume\n",
}


def write_template(folder: Path) -> None:
    name = problem_name(folder)
    if folder.parent.is_dir():
        if (folder.parent / "problem.toml").exists():
            raise InputError(f"{folder} would be inside another problem. Run this from the folder above.")
        # Selection ignores letter case, as some file systems do.
        if twins := [path for path in folder.parent.iterdir() if path.name.lower() == name.lower()]:
            raise InputError(f"{twins[0]} already exists. Choose another name.")
    try:
        folder.mkdir(parents=True)
        for file, text in _FILES.items():
            (folder / file).parent.mkdir(exist_ok=True)
            (folder / file).write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}.") from None
