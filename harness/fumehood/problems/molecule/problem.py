"""The three molecule tasks as problems. Each molecule or description is one item."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import ClassVar, Generic, TypeVar

from fumehood.digests import digest
from fumehood.errors import unknown_name
from fumehood.grading.job import Job, Outcome
from fumehood.problems.base import Problem
from fumehood.problems.molecule.answers import find_name, find_smiles, normalise_name
from fumehood.problems.molecule.jobs import VALIDITY_CHECK, description_job, structure_job
from fumehood.problems.molecule.questions import BUNDLED, Description, Molecule, descriptions, molecules
from fumehood.problems.options import ProblemOptions
from fumehood.prompts.contexts import Context
from fumehood.prompts.markup import answer_text
from fumehood.prompts.prompt import Prompt, Style
from fumehood.runs.records import ProblemInfo, Reason, Sample

Q = TypeVar("Q")


def _info(name: str, statement: str) -> ProblemInfo:
    return ProblemInfo(name=name, kind="molecule", topics=("molecules",), statement=statement)


class _MoleculeProblem(Problem, Generic[Q]):
    given: ClassVar[str]  # the labels of the question and of its answer
    wanted: ClassVar[str]

    def __init__(self, limit: int | None) -> None:
        self._limit = limit

    @abstractmethod
    def questions(self) -> Mapping[str, Q]: ...

    @abstractmethod
    def asked_and_answered(self, question: Q) -> tuple[str, str]: ...

    @cached_property
    def digest(self) -> str:
        readers = [Path(__file__).with_name(name) for name in ("answers.py", "jobs.py")]
        return digest([file.read_bytes() for file in [*readers, *sorted(BUNDLED.glob("*.toml"))]])

    def max_tokens(self, style: Style) -> int:
        return 4096 if style == "chat" else 256

    def prompts(self, contexts: Sequence[Context], style: Style) -> Iterator[Prompt]:
        continues = style in ("completion", "infill")
        for item, question in islice(self.questions().items(), self._limit):
            asked, reference = self.asked_and_answered(question)
            text = f"{self.info.statement}\n\n{self.given}: {asked}"
            yield Prompt(
                task_id=self.info.name,
                item=item,
                form="completion" if continues else "chat",
                text=f"{text}\n{self.wanted}:"
                if continues
                else f"{text}\n\nReply with the {self.wanted} alone.",
                is_complete=(lambda reply: "\n" in reply.lstrip()) if continues else None,
                reference=reference,
            )

    def _question(self, sample: Sample) -> Q:
        if sample.item not in self.questions():
            raise unknown_name("item", sample.item, self.questions(), self.info.name)
        return self.questions()[sample.item]


def _reply(sample: Sample) -> str:
    """The finished part of a reply: half a SMILES is often a valid one."""
    text = answer_text(sample.reply).lstrip()
    if sample.truncated:
        text = text.rpartition("\n")[0]
    return text.partition("\n")[0] if sample.form == "completion" else text


def _no_answer(sample: Sample) -> Outcome:
    reason = Reason.TRUNCATION if sample.truncated else Reason.UNREADABLE
    return Outcome(status="failed", reason=reason, detail="The reply holds no answer.", facts={"answer": ""})


class SmilesToName(_MoleculeProblem[Molecule]):
    info = _info("smiles_to_name", "Give the IUPAC name of this molecule.")
    given, wanted = "SMILES", "Name"

    @property
    def needs_sandbox(self) -> bool:
        return False

    def questions(self) -> Mapping[str, Molecule]:
        return molecules()

    def asked_and_answered(self, question: Molecule) -> tuple[str, str]:
        return question.smiles, question.name

    def read(self, sample: Sample) -> Outcome:
        molecule = self._question(sample)
        if (name := find_name(_reply(sample))) is None:
            return _no_answer(sample)
        facts = {"answer": name[:500]}
        if normalise_name(name) in map(normalise_name, (molecule.name, *molecule.synonyms)):
            return Outcome(status="passed", facts=facts)
        return Outcome(
            status="failed", reason=Reason.WRONG_ANSWER, detail=f"It is {molecule.name}.", facts=facts
        )


class _ToSmiles(_MoleculeProblem[Q]):
    wanted = "SMILES"

    @abstractmethod
    def job(self, smiles: str, question: Q) -> Job: ...

    def read(self, sample: Sample) -> Job | Outcome:
        question = self._question(sample)
        smiles = find_smiles(_reply(sample))
        return _no_answer(sample) if smiles is None else self.job(smiles, question)

    def score(self, sample: Sample, outcome: Outcome) -> Outcome:
        # With no check named, RDKit died on the text before any could run.
        valid = outcome.status == "passed" or (bool(outcome.check) and VALIDITY_CHECK not in outcome.check)
        invalid = outcome.status == "failed" and not valid
        return outcome.model_copy(
            update={
                "reason": Reason.INVALID_SMILES if invalid else outcome.reason,
                "program": "",  # ours, and the same every time
                "facts": {"answer": (find_smiles(_reply(sample)) or "")[:500], "valid": valid},
            }
        )


class NameToSmiles(_ToSmiles[Molecule]):
    info = _info(
        "name_to_smiles", "Write this molecule as SMILES, with any stereochemistry that its name gives."
    )
    given = "Name"

    def questions(self) -> Mapping[str, Molecule]:
        return molecules()

    def asked_and_answered(self, question: Molecule) -> tuple[str, str]:
        return question.name, question.smiles

    def job(self, smiles: str, question: Molecule) -> Job:
        return structure_job(smiles, question.inchi)


class DescriptionToSmiles(_ToSmiles[Description]):
    info = _info("description_to_smiles", "Write as SMILES one neutral molecule that fits this description.")
    given = "Description"

    def questions(self) -> Mapping[str, Description]:
        return descriptions()

    def asked_and_answered(self, question: Description) -> tuple[str, str]:
        return question.text, question.right[0]

    def job(self, smiles: str, question: Description) -> Job:
        return description_job(smiles, question)


def molecule_problems(options: ProblemOptions) -> list[Problem]:
    return [SmilesToName(options.limit), NameToSmiles(options.limit), DescriptionToSmiles(options.limit)]
