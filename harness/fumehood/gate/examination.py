"""The examination of one problem: rounds of jobs, each planned from the outcomes of the last."""

import ast
import sys
from collections.abc import Generator, Mapping
from dataclasses import replace

from fumehood.digests import digest
from fumehood.errors import unknown_name
from fumehood.gate import impostors
from fumehood.gate.advice import explain
from fumehood.gate.findings import PROBLEM_FLOOR, Findings, is_below
from fumehood.gate.layout import layout_faults, layout_warnings
from fumehood.gate.mutants import Mutant, mutate
from fumehood.gate.tolerances import lax_tolerances, watch_tolerances
from fumehood.grading.job import Job, Outcome
from fumehood.problems.code.folder import ProblemFolder
from fumehood.problems.files import imported_packages, parse_python
from fumehood.prompts.code import whole_program
from fumehood.prompts.contexts import Context, context_names, load_context
from fumehood.runs.records import Reason

MUTANT_CAP = 40
_LEAST_SEEDS = 3
_SHARE_OF_TIME_LIMIT = 0.5
# A mutant may be this many times slower than the reference before it counts as an endless loop.
_MUTANT_SLOWDOWN = 5
_LEAST_MUTANT_SECONDS = 1.0
# A reference this quick has no import that is worth a warm sandbox of its own.
_QUICK_SECONDS = 0.1

Rounds = Generator[Mapping[str, Job], Mapping[str, Outcome], None]


class Examination:
    def __init__(self, folder: ProblemFolder, cpu_limit: float, all_mutants: bool = False) -> None:
        self.problem = folder.problem
        self.findings = Findings(
            folder.problem.info.name, list(layout_faults(folder)), list(layout_warnings(folder))
        )
        self._prompts = {"prompt.txt": folder.statement.text} | {
            f"prompt.{each.info.language}.txt": each.info.statement for each in folder.translations
        }
        self._right = folder.answers("right")
        self._wrong = folder.answers("wrong")
        self._equivalent = {equivalent.mutant for equivalent in folder.settings.equivalent}
        self._cpu_limit = cpu_limit
        self._cap = None if all_mutants else MUTANT_CAP
        self._preload: tuple[str, ...] = ()

    def rounds(self) -> Rounds:
        """Yields jobs by label and is sent their outcomes. Afterwards `findings` is complete."""
        if self.findings.faults:
            return
        outcomes = yield self._under_every_context("solution.py", self.problem.solution)
        if not self._all_pass(outcomes, "solution.py", self.problem.solution):
            return
        seconds = min(outcome.cpu_seconds for outcome in outcomes.values())
        for name, source in self._right.items():
            self._all_pass((yield self._under_every_context(name, source)), name, source)
        yield from self._what_the_checks_never_run()
        if not self.problem.checks:
            return
        if seconds > _QUICK_SECONDS:
            self._preload = _third_party_imports(self.problem.solution, self.problem.driver)
        yield from self._wrong_answers()
        yield from self._mutants(max(_LEAST_MUTANT_SECONDS, _MUTANT_SLOWDOWN * seconds))

    def _job(self, source: str, context: Context | None = None) -> Job:
        job = self.problem.job(whole_program(source, self.problem.topic, context or Context("")))
        return replace(job, exhibit=False, preload=tuple(dict.fromkeys(job.preload + self._preload)))

    def _under_every_context(self, name: str, source: str) -> dict[str, Job]:
        # Contexts that differ only in what the model is shown make the same program.
        by_program = {self._job(source, load_context(c)).program: c for c in reversed(context_names())}
        contexts = sorted(by_program.values())
        jobs = {}
        for seed in range(max(_LEAST_SEEDS, len(contexts))):
            context = contexts[seed % len(contexts)]
            exhibit = not self.problem.checks
            job = replace(self._job(source, load_context(context)), seed=seed, exhibit=exhibit)
            jobs[f"{name} (--contexts {context}, seed {seed})"] = job
        return jobs

    def _what_the_checks_never_run(self) -> Rounds:
        """A completion runs under the prompt's own signature, and raters see what exhibit() makes."""
        jobs = {name: replace(self._job(text), checks="", driver="") for name, text in self._prompts.items()}
        sources = dict(self._prompts)
        if self.problem.info.expert and self.problem.checks:
            for name, source in {"solution.py": self.problem.solution, **self._right}.items():
                jobs[name], sources[name] = replace(self._job(source), checks="", exhibit=True), source
        for name, outcome in (yield jobs).items():
            if not _went_well(outcome):
                what = f"{name} must run" if name in self._prompts else f"exhibit() must run on {name}"
                self.findings.faults.append(f"{what}. {explain(outcome, self.problem, name, sources[name])}")

    def _all_pass(self, outcomes: Mapping[str, Outcome], name: str, source: str) -> bool:
        failures = {label: outcome for label, outcome in outcomes.items() if not _went_well(outcome)}
        if failures:
            label, outcome = next(iter(failures.items()))
            fault = f"{label} must pass, but did not in {len(failures)} of {len(outcomes)} runs."
            if len(failures) == len(outcomes):
                fault = f"{name} must pass, but does not."
            self.findings.faults.append(f"{fault} {explain(outcome, self.problem, name, source)}")
            return False
        label, slowest = max(outcomes.items(), key=lambda item: item[1].cpu_seconds)
        if slowest.cpu_seconds > _SHARE_OF_TIME_LIMIT * self._cpu_limit:
            self.findings.faults.append(
                f"{label} takes {slowest.cpu_seconds:.1f} s of the {self._cpu_limit:g} s allowed, "
                "so a slower right answer would run out of time. Give the checks smaller inputs."
            )
            return False
        return True

    def _wrong_answers(self) -> Rounds:
        solution, entry = self.problem.solution, self.problem.entry
        trivial = impostors.trivial_answers(entry)
        trivial["always returns the reference's first result"] = impostors.constant_answer(solution, entry)
        jobs = {label: self._job(source) for label, source in (self._wrong | trivial).items()}
        outcomes = yield jobs | {"tolerances": watch_tolerances(self._job(solution))}
        for name, source in self._wrong.items():
            if outcomes[name].status != "failed":
                self.findings.faults.append(f"{name} passes. Add a check that this mistake fails.")
            elif _failed_too_soon(outcomes[name]):
                why = explain(outcomes[name], self.problem, name, source)
                self.findings.warnings.append(f"{name} fails before its mistake shows. {why}")
        for what in trivial:
            if outcomes[what].status != "failed":
                self.findings.faults.append(
                    f"an answer that {what} passes. Check values and shapes, for inputs whose answers differ."
                )
        for line, size in lax_tolerances(outcomes["tolerances"]).items():
            self.findings.warnings.append(
                f"test_checks.py, line {line} expects {size}, but its tolerance accepts zero too. "
                "Use a relative one alone: abs=0 in pytest.approx, or atol=0 in numpy."
            )

    def _mutants(self, cpu_seconds: float) -> Rounds:
        solution, entry = self.problem.solution, self.problem.entry
        scaled = impostors.scaled_results(solution, entry)
        edited = sorted(mutate(solution, entry), key=lambda mutant: digest(mutant.name))
        listed = [mutant for mutant in scaled + edited if mutant.name in self._equivalent]
        unlisted = [mutant for mutant in scaled + edited if mutant.name not in self._equivalent]
        # In order of digest, so that the cap takes the same ones each time, from all over the file.
        tried = unlisted[: self._cap]
        outcomes = yield {
            mutant.name: replace(self._job(mutant.source), cpu_seconds=cpu_seconds)
            for mutant in tried + listed
        }
        survivors = [mutant for mutant in tried if outcomes[mutant.name].status != "failed"]
        self.findings.killed = len(tried) - len(survivors)
        self.findings.equivalent = len(listed)
        self.findings.untried = len(unlisted) - len(tried)
        if any(mutant in scaled for mutant in survivors):
            probed = yield {"probe": self._job(impostors.number_probe(solution, entry))}
            if probed["probe"].status == "passed":
                survivors = [mutant for mutant in survivors if mutant not in scaled]
        self.findings.survivors = sorted(survivors, key=lambda mutant: mutant.line)
        if is_below(PROBLEM_FLOOR, self.findings.killed, self.findings.tried):
            self.findings.faults.append(f"the checks must kill at least {PROBLEM_FLOOR}% of the mutants.")
        self._note_stale_equivalents(scaled + edited, outcomes)

    def _note_stale_equivalents(self, mutants: list[Mutant], outcomes: Mapping[str, Outcome]) -> None:
        names = [mutant.name for mutant in mutants]
        for name in sorted(self._equivalent):
            if name not in names:
                self.findings.warnings.append(str(unknown_name("mutant", name, names, "problem.toml")))
            elif outcomes[name].status == "failed":
                self.findings.warnings.append(
                    f"problem.toml lists {name!r} as equivalent, but the checks kill it. Remove the entry."
                )


def _went_well(outcome: Outcome) -> bool:
    """With no checks, the most that an answer can do is to raise nothing."""
    return outcome.status == "passed" or (outcome.reason == Reason.NO_CHECKS and not outcome.detail)


def _failed_too_soon(outcome: Outcome) -> bool:
    raised_on_loading = outcome.reason in (Reason.EXCEPTION, Reason.INVENTED_API) and not outcome.check
    return raised_on_loading or outcome.reason in (Reason.SYNTAX, Reason.MISSING_IMPORT, Reason.NO_CODE)


def _third_party_imports(*sources: str) -> tuple[str, ...]:
    """Top-level imports, which every mutant runs too. A warm sandbox can run them once for all."""
    local = {*sys.stdlib_module_names, "answer", "data"}
    return tuple(
        ast.unparse(node)
        for source in sources
        for node in parse_python(source).body
        if (packages := imported_packages(node)) and local.isdisjoint(packages)
    )
