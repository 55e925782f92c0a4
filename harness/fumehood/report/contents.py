"""The sections of a report, in order."""

from collections.abc import Sequence
from dataclasses import replace

from fumehood.report import labels
from fumehood.report.accuracy import setting_section, topic_section
from fumehood.report.blocks import Section
from fumehood.report.comparison import compare_runs
from fumehood.report.experts import expert_sections
from fumehood.report.failures import failure_section
from fumehood.report.kinds import kind_sections
from fumehood.report.paper import paper_section
from fumehood.scores.tally import Tally


def report_sections(tallies: Sequence[Tally]) -> list[Section]:
    sections = []
    if scored := [tally for tally in tallies if any(cell.graded for cell in tally.cells)]:
        makers = (topic_section, paper_section, setting_section, failure_section)
        sections += [make(scored) for make in makers]
    for other in tallies[1:]:
        sections += compare_runs(tallies[0], other)
    for tally in tallies:
        for section in (*kind_sections(tally), *expert_sections(tally)):
            sections.append(replace(section, title=labels.titled(section.title, tally, tallies)))
    return sections
