"""What the gate found in one problem, and how that is told."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from textwrap import indent

from fumehood.gate.mutants import Mutant

# Percent of mutants that the checks must kill.
PROBLEM_FLOOR = 80
LIBRARY_FLOOR = 95


@dataclass
class Findings:
    name: str
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    killed: int = 0
    survivors: list[Mutant] = field(default_factory=list)
    equivalent: int = 0
    untried: int = 0  # mutants past the cap

    @property
    def tried(self) -> int:
        return self.killed + len(self.survivors)


def is_below(floor: int, killed: int, tried: int) -> bool:
    return 100 * killed < floor * tried


def describe(findings: Findings) -> Iterator[str]:
    counts = [_share(findings.killed, findings.tried)] if findings.tried else []
    counts += _left_out(findings.equivalent, findings.untried)
    yield f"{'FAULT' if findings.faults else 'ok':5} {findings.name}  {', '.join(counts)}".rstrip()
    for label, messages in (("fault", findings.faults), ("warning", findings.warnings)):
        for message in messages:
            yield f"      {label}: {indent(message, ' ' * 8).lstrip()}"
    for mutant in findings.survivors:
        yield f"      survivor{f' at solution.py, line {mutant.line}' if mutant.line else ''}:"
        yield from (f"        {line}" for line in mutant.diff)
        yield f"        mutant = {json.dumps(mutant.name, ensure_ascii=False)}"


def summarize(everything: Sequence[Findings], floor: int = 0) -> tuple[str, bool]:
    """The closing lines, and whether all is well. `floor` is the percent to be killed overall."""
    faulty = sorted(findings.name for findings in everything if findings.faults)
    killed = sum(findings.killed for findings in everything)
    tried = sum(findings.tried for findings in everything)
    lines = [f"{len(everything) - len(faulty)} of {len(everything)} problems pass."]
    if tried:
        equivalent = sum(findings.equivalent for findings in everything)
        untried = sum(findings.untried for findings in everything)
        lines.append(f"Overall, {', '.join([_share(killed, tried), *_left_out(equivalent, untried)])}.")
    if killed < tried:
        lines.append(
            "A survivor is a slip in the reference that the checks miss. Add a check that it fails.\n"
            "If it still gives right answers, copy its last line into problem.toml, under [[equivalent]], "
            "with a reason."
        )
    if too_few := is_below(floor, killed, tried):
        lines.append(f"The bundled problems must kill {floor}% of mutants overall.")
    if faulty:
        lines.append(f"Faults in: {', '.join(faulty)}")
    return "\n".join(lines), not faulty and not too_few


def _share(killed: int, tried: int) -> str:
    # Rounded down, so that a share under a floor never reads as the floor.
    return f"{killed} of {tried} mutants killed ({1000 * killed // tried / 10:g}%)"


def _left_out(equivalent: int, untried: int) -> list[str]:
    counts = {"listed as equivalent": equivalent, "more not tried (see --all-mutants)": untried}
    return [f"{count} {what}" for what, count in counts.items() if count]
