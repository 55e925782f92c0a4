import shlex

import numpy as np
import pytest

WATER = [("O", (0.0, 0.0, 0.1173)), ("H", (0.0, 0.7572, -0.4692)), ("H", (0.0, -0.7572, -0.4692))]
HYPOCHLORITE = [("Cl", (0.1234, -10.5678, 0.9012)), ("O", (1.3456, -11.7891, 0.8765))]
BLOCKS = {"geometry", "basis", "dft", "scf", "driver", "stepper", "freq", "vib", "hessian", "property"}


def read_input(text):
    """Return the top-level directives in order, each as (words, lines of its block)."""
    lines = [line.partition("#")[0] for line in text.lower().replace("\\\n", " ").splitlines()]
    statements = filter(None, (shlex.split(part) for line in lines for part in line.split(";")))
    directives = []
    for words in statements:
        body = []
        if words[0] in BLOCKS:
            for line in statements:
                if line == ["end"]:
                    break
                body.append(line)
            else:
                pytest.fail(f"the {words[0]} block has no end")
        directives.append((words, body))
    return directives


@pytest.mark.parametrize(
    "atoms, charge, multiplicity, basis",
    [(WATER, 1, 2, "cc-pVDZ"), (HYPOCHLORITE, -1, 3, "6-31+G*"), (WATER, 0, 1, "def2-SVP")],
)
def test_input_describes_the_job(candidate, atoms, charge, multiplicity, basis):
    # Independent: the text is parsed by NWChem's input rules and compared with the arguments.
    directives = read_input(candidate.nwchem_optimization_input(atoms, charge, multiplicity, basis))
    tasks = [words for words, _ in directives if words[0] == "task"]
    steps = [(task[1], task[2][:4]) for task in tasks if task[2:] not in ([], ["energy"])]
    assert steps == [("dft", "opti"), ("dft", "freq")]

    # A task sees only what comes before it.
    setup = directives[: [words for words, _ in directives].index(tasks[0])]
    options = {words[0]: words[1:] for words, _ in setup}
    blocks = {name: [line for words, body in setup if words[0] == name for line in body] for name in BLOCKS}
    assert float(options.get("charge", [0])[0]) == charge

    assert not {"au", "a.u.", "bohr", "atomic", "nm", "nanometers", "pm", "picometers"} & set(
        options["geometry"]
    )
    rows = [row for row in blocks["geometry"] if row[0] != "symmetry"]
    assert [row[0] for row in rows] == [symbol.lower() for symbol, _ in atoms]
    np.testing.assert_allclose(
        np.array([row[1:] for row in rows], float), [xyz for _, xyz in atoms], atol=6e-5
    )

    assert "spherical" in options["basis"]
    library = {row[0]: row[-1] for row in blocks["basis"] if row[1] == "library"}
    assert {library.get(symbol.lower(), library.get("*")) for symbol, _ in atoms} == {basis.lower()}

    dft = {row[0]: row[1:] for row in blocks["dft"]}
    assert dft["xc"] == ["b3lyp"]
    assert int(dft.get("mult", [1])[0]) == multiplicity
