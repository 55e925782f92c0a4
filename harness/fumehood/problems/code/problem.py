"""A code problem, once it has been read from its folder."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from fumehood.digests import digest
from fumehood.grading.job import Job, Outcome
from fumehood.problems.base import Problem
from fumehood.prompts.code import code_prompt
from fumehood.prompts.contexts import Context, Topic
from fumehood.prompts.prompt import Prompt, Style
from fumehood.prompts.replies import is_cut_short, program_from
from fumehood.runs.records import ProblemInfo, Reason, Sample


@dataclass(kw_only=True)
class CodeProblem(Problem):
    temperatures = (0.05, 0.2, 0.5)
    samples_per_cell = 5

    info: ProblemInfo  # its statement is the prompt, with [insert]
    entry: str
    topic: Topic
    checks: str
    solution: str
    driver: str = ""
    files: Mapping[str, bytes] = field(default_factory=dict)

    @cached_property
    def digest(self) -> str:
        return digest(
            self.info.statement,
            self.info.expert,
            self.topic.imports,
            self.checks,
            self.driver,
            dict(self.files),
        )

    @property
    def group(self) -> str:
        return self.topic.name

    def max_tokens(self, style: Style) -> int:
        return 4096 if style == "chat" else 1024

    def prompts(self, contexts: Sequence[Context], style: Style) -> Iterator[Prompt]:
        for context in contexts:
            yield code_prompt(self.info.name, self.info.statement, self.solution, self.topic, context, style)

    def read(self, sample: Sample) -> Job | Outcome:
        program = program_from(sample, self.info.statement, self.entry, self.topic)
        if program is None:
            reason = Reason.TRUNCATION if sample.truncated else Reason.NO_CODE
            detail = (
                "The server gave reasoning, and no reply." if sample.reasoning and not sample.reply else ""
            )
            return Outcome(status="failed" if self.checks else "ungraded", reason=reason, detail=detail)
        return self.job(program)

    def job(self, program: str) -> Job:
        lines = set(program.splitlines())
        return Job(
            program=program,
            checks=self.checks,
            entry=self.entry,
            driver=self.driver,
            files=self.files,
            preload=tuple(statement for statement in self.topic.imports if statement in lines),
            exhibit=self.info.expert,
        )

    def score(self, sample: Sample, outcome: Outcome) -> Outcome:
        if outcome.status == "failed" and is_cut_short(sample, self.entry):
            return outcome.model_copy(update={"reason": Reason.TRUNCATION})
        return outcome
