"""The samples that settings ask for, and the requests that would fetch those not yet stored."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from fumehood.digests import derive_seed
from fumehood.errors import InputError
from fumehood.models.base import Draw, Model
from fumehood.problems.base import Problem
from fumehood.problems.catalog import require_options_to_apply, select_problems
from fumehood.prompts.contexts import load_context
from fumehood.prompts.prompt import Prompt
from fumehood.runner.settings import Settings
from fumehood.runs.folder import Run
from fumehood.runs.records import SampleKey


@dataclass(frozen=True)
class Request:
    prompt: Prompt
    draws: Sequence[Draw]
    max_tokens: int


class Selection:
    """The part of a plan that needs no model, so that a wrong name is found before one is opened."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.contexts = list(
            {context.name: context for context in map(load_context, settings.contexts)}.values()
        )
        self.problems = sorted(select_problems(settings.problem_options), key=lambda problem: problem.group)
        require_options_to_apply(settings.problem_options, self.problems)


class Plan:
    def __init__(self, selection: Selection, model: Model) -> None:
        self._settings, self._model = selection.settings, model
        self.problems = selection.problems
        contexts = [context for context in selection.contexts if context.applies_to(model.style)]
        self.not_applicable = [context.name for context in selection.contexts if context not in contexts]
        self.prompts = [
            (problem, prompt)
            for problem in self.problems
            for prompt in problem.prompts(contexts, model.style)
        ]
        if not self.prompts:
            raise InputError(
                f"There is nothing to ask: the context {', '.join(self.not_applicable)} is not applicable, "
                "since this model cannot infill."
            )

    def keys_stored_in(self, run: Run) -> set[SampleKey]:
        """Raises InputError if a stored sample answers another prompt than would be sent now."""
        current = {(p.task_id, p.item, p.context): (p.id, p.facts) for _, p in self.prompts}
        keys = set()
        for sample in run.samples():
            asked = sample.prompt_id, sample.facts
            if current.get(sample.key[:3], asked) != asked:
                name = " ".join(filter(None, sample.key[:3]))
                raise InputError(
                    f"{run.path} holds samples of another prompt for {name}: the problem, its data, "
                    "the context or the style has changed. Choose another --out."
                )
            keys.add(sample.key)
        return keys

    def requests(self, stored: Container[SampleKey]) -> Iterator[Request]:
        settings = self._settings
        for problem, prompt in self.prompts:
            keys = (
                SampleKey(prompt.task_id, prompt.item, prompt.context, temperature, sample)
                for temperature in dict.fromkeys(settings.temperatures or problem.temperatures)
                for sample in range(settings.k or problem.samples_per_cell)
            )
            draws = [
                Draw(key.temperature, key.sample, derive_seed(settings.seed, key))
                for key in keys
                if key not in stored
            ]
            for batch in self._model.batches(draws) if draws else ():
                yield Request(prompt, batch, settings.max_tokens or problem.max_tokens(self._model.style))


def by_name(problems: Sequence[Problem]) -> dict[str, Problem]:
    return {problem.info.name: problem for problem in problems}
