"""The sections that each kind other than code makes for itself. Kinds never share a score."""

from importlib import import_module

from fumehood.report.blocks import Section
from fumehood.scores.tally import Tally

_MODULES = {"entailment": "fumehood.report.entailment", "molecule": "fumehood.report.molecule"}


def kind_sections(tally: Tally) -> list[Section]:
    present = [kind for kind in tally.kinds if kind in _MODULES]
    return [
        section
        for kind in present
        for section in import_module(_MODULES[kind]).sections(tally.verdicts_of(kind))
    ]
