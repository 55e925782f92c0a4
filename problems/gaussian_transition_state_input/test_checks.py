import re

import numpy as np
import pytest

ISOMERIZATION = [("C", (0.0812, 0.6234, 0.0)), ("N", (0.0812, -0.5678, 0.0)), ("H", (-1.0551, 0.2345, 0.0))]
ABSTRACTION = [("Cl", (1.5, -10.0001, 0.25)), ("H", (1.5, -11.4312, 0.25)), ("H", (1.5, -12.4203, 0.25))]


def read_route(route):
    """Return {keyword: set of options}, from any of Gaussian's ways to write options."""
    text = re.sub(r"\s*=\s*", "=", re.sub(r"^\s*#([npt]\b)?", "", route.lower()))
    keywords = {}
    for name, listed, single in re.findall(r"([^\s,/=(]+)(?:=?\s*\(([^)]*)\)|=([^\s,/]+))?", text):
        name = {"optimization": "opt", "optimize": "opt", "frequency": "freq"}.get(name, name)
        keywords.setdefault(name, set()).update((listed or single).replace(",", " ").split())
    return keywords


@pytest.mark.parametrize(
    "atoms, charge, multiplicity, method, basis, solvent",
    [
        (ISOMERIZATION, 0, 1, "M062X", "6-31+G(d,p)", "Acetonitrile"),
        (ABSTRACTION, 0, 2, "B3LYP", "Def2SVP", None),
        (ISOMERIZATION, -1, 2, "MP2", "aug-cc-pVDZ", "Water"),
    ],
)
def test_input_describes_the_job(candidate, atoms, charge, multiplicity, method, basis, solvent):
    # Independent: the text is parsed by Gaussian's input rules and compared with the arguments.
    text = candidate.gaussian_transition_state_input(atoms, charge, multiplicity, method, basis, solvent)
    lines = [line.strip() for line in text.splitlines() if not line.lstrip().startswith(("%", "!"))]
    assert lines[-1] == "", "a blank line must end the molecule"
    route, title, molecule = "\n".join(lines).strip().split("\n\n")
    assert route.startswith("#")
    assert title and not title.startswith("\n")

    keywords = read_route(route)
    assert {prefix + method.lower() for prefix in ("", "u", "r" if multiplicity == 1 else "ro")} & set(
        keywords
    )
    assert read_route(basis).items() <= keywords.items()
    assert keywords["opt"] & {"ts", "saddle=1"}
    assert "calcfc" in keywords["opt"]
    assert not keywords["opt"] & {"calcall", "qst2", "qst3"}
    assert "freq" in keywords
    if solvent:
        assert "smd" in keywords["scrf"]
        named = [option for option in keywords["scrf"] if option.startswith("solvent=")]
        assert (named or ["solvent=water"]) == [f"solvent={solvent.lower()}"]
    else:
        assert "scrf" not in keywords

    state, *rows = [line.replace(",", " ").split() for line in molecule.split("\n")]
    assert [int(number) for number in state] == [charge, multiplicity]
    assert [row[0].capitalize() for row in rows] == [symbol for symbol, _ in atoms]
    np.testing.assert_allclose(
        np.array([row[-3:] for row in rows], float), [xyz for _, xyz in atoms], atol=6e-5
    )
