"""Format version 1 of the run folder. Released fields keep their names and meaning."""

from enum import StrEnum
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat

FORMAT_VERSION = 1
FILTERED = "content_filter"  # the finish reason where a service withheld the prompt or the reply

Status = Literal["passed", "failed", "ungraded"]
Difficulty = Literal["easy", "medium", "hard"]
# How a reply relates to its prompt: it continues it, fills its gap, answers it, or is a whole program.
Form = Literal["completion", "infill", "chat", "solution"]


class Reason(StrEnum):
    WRONG_ANSWER = "wrong_answer"
    SYNTAX = "syntax"
    MISSING_IMPORT = "missing_import"
    INVENTED_API = "invented_api"
    EXCEPTION = "exception"
    NO_CODE = "no_code"
    TRUNCATION = "truncation"
    UNSUPPORTED_VALUE = "unsupported_value"
    CRASH = "crash"
    TIMEOUT = "timeout"
    WALL_TIMEOUT = "wall_timeout"
    MEMORY = "memory"
    PROCESS_LIMIT = "process_limit"
    SCRATCH_LIMIT = "scratch_limit"
    OUTPUT_LIMIT = "output_limit"
    RESULT_LIMIT = "result_limit"
    UNREADABLE = "unreadable"
    INVALID_SMILES = "invalid_smiles"
    # The rest are not the model's doing, and go with `ungraded`.
    NO_CHECKS = "no_checks"
    BROKEN_CHECKS = "broken_checks"
    NEEDS_NETWORK = "needs_network"
    NEEDS_PACKAGE = "needs_package"
    FILTERED = "filtered"


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class ProblemInfo(Record):
    """What listings and reports know of a problem."""

    name: str
    kind: str
    topics: tuple[str, ...]
    difficulty: Difficulty | None = None
    language: str = "en"
    translation_of: str | None = None
    expert: bool = False  # people are to rate its answers
    self_reported: bool = False  # its test runs beside the answer, which could forge the verdict
    statement: str = ""


class SampleKey(NamedTuple):
    task_id: str
    item: str
    context: str
    temperature: float | None
    sample: int


class SampleRecord(Record):
    """A record about one sample. All of the key but `sample` names its cell."""

    task_id: str
    item: str = ""  # one question, in a problem that has many
    context: str = ""
    temperature: FiniteFloat | None = None  # None where none was sent, or it is not known
    sample: int = 0

    @property
    def key(self) -> SampleKey:
        return SampleKey(self.task_id, self.item, self.context, self.temperature, self.sample)


class Sample(SampleRecord):
    form: Form
    reply: str
    truncated: bool = False  # the token limit ended the reply
    finish_reason: str = ""  # a server's own word
    reasoning: str = ""  # what a server gave apart from the reply; it is never graded
    served_by: str = ""  # a server's own name for the model
    prompt_id: str = ""
    prompt: str = ""  # empty for samples that were made elsewhere
    suffix: str = ""
    parameters: dict[str, Any] = Field(default_factory=dict)  # as really sent
    prompt_tokens: int | None = None  # a prompt sent once for many samples counts in the first
    completion_tokens: int | None = None
    facts: dict[str, Any] = Field(default_factory=dict)  # the problem kind's own


class Finding(Record):
    """What grading found."""

    status: Status
    reason: Reason | None = None
    detail: str = ""
    check: str = ""  # the check that failed
    missing: str = ""  # the name behind missing_import or invented_api
    program: str = ""
    output: str = ""  # the start of what the program printed
    seed: int | None = None
    cpu_seconds: float = 0
    wall_seconds: float = 0
    facts: dict[str, Any] = Field(default_factory=dict)  # the problem kind's own


class Verdict(Finding, SampleRecord):
    figure: str = ""  # a file in figures/
    grading: str = ""  # stale unless it equals the problem's entry in RunInfo.grading


class Rating(SampleRecord):
    """A rater's later rating of a sample replaces the earlier."""

    rater: str
    difficulty: Difficulty
    quality: int = Field(ge=1, le=5)  # 5 is best
    comment: str = ""
    time: str = ""


class RunInfo(Record):
    format_version: int = FORMAT_VERSION
    created: str = ""
    model: str
    model_details: dict[str, Any] = Field(default_factory=dict)
    settings: dict[str, Any] = Field(default_factory=dict)
    versions: dict[str, str] = Field(default_factory=dict)
    environment: str = ""  # the digest of the environment's lock
    sandbox: str = ""
    limits: dict[str, float] = Field(default_factory=dict)
    problems: dict[str, ProblemInfo] = Field(default_factory=dict)
    # For each problem, a digest of everything that decides a verdict: checks, environment, limits, seed.
    grading: dict[str, str] = Field(default_factory=dict)
    not_applicable: tuple[str, ...] = ()  # contexts that this model cannot do
    planned: int = 0
    finished: bool = False
