"""Which answers of a run people are asked to rate."""

from collections.abc import Sequence
from dataclasses import dataclass

from fumehood.errors import InputError, unknown_name
from fumehood.runs.folder import Run
from fumehood.runs.records import Verdict
from fumehood.scores.tally import CODE


@dataclass(frozen=True)
class Selection:
    every_problem: bool = False
    contexts: Sequence[str] = ()
    temperatures: Sequence[float] = ()
    k: int | None = None

    def __call__(self, run: Run, verdict: Verdict) -> bool:
        problem = run.info.problems.get(verdict.task_id)
        return (
            problem is not None
            and problem.kind == CODE
            and (problem.expert or self.every_problem)
            and (not self.contexts or verdict.context in self.contexts)
            and (not self.temperatures or verdict.temperature in self.temperatures)
            and (self.k is None or verdict.sample < self.k)
        )

    def check(self, runs: Sequence[Run]) -> None:
        """A mistyped context or temperature would silently leave answers out."""
        if not self.contexts and not self.temperatures:
            return
        settings = {(verdict.context, verdict.temperature) for run in runs for verdict in run.verdicts()}
        contexts = {context for context, _ in settings}
        temperatures = sorted({temperature for _, temperature in settings if temperature is not None})
        for context in self.contexts:
            if context not in contexts:
                raise unknown_name("context", context, contexts, "--contexts")
        for temperature in self.temperatures:
            if temperature not in temperatures:
                present = ", ".join(f"{each:g}" for each in temperatures) or "none"
                raise InputError(f"--temperatures: no sample has {temperature:g}. Recorded: {present}.")
