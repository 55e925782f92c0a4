"""The entailment task as a problem: every item is one prompt, and no reply needs a sandbox."""

import weakref
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from pydantic import ValidationError

from fumehood.digests import digest
from fumehood.errors import invalid
from fumehood.grading.job import Outcome
from fumehood.models.base import ModelOptions
from fumehood.models.specs import open_model
from fumehood.paths import cache_folder
from fumehood.problems.base import Problem
from fumehood.problems.entailment.asking import Asker, plain_prompt
from fumehood.problems.entailment.baselines import RULES
from fumehood.problems.entailment.items import Item
from fumehood.problems.entailment.question import (
    DEFAULT_TEMPLATE,
    question,
    read_template,
    repair_request,
    right_reply,
)
from fumehood.problems.entailment.selection import end_of_object, read_selection
from fumehood.problems.entailment.sources import load_bank, load_items
from fumehood.problems.options import ProblemOptions
from fumehood.prompts.contexts import Context
from fumehood.prompts.markup import answer_text
from fumehood.prompts.prompt import Prompt, Style
from fumehood.runs.records import ProblemInfo, Reason, Sample

_NEXT_QUESTION = "\nClaim:"
_TOKENS_PER_OPTION = 48  # an entry takes about half of this, even when it is spread over four lines


class EntailmentProblem(Problem):
    info = ProblemInfo(
        name="ionic_liquids",
        kind="entailment",
        topics=("entailment",),
        statement="Select the numbered statements that a claim states or takes for granted.",
    )

    def __init__(self, options: ProblemOptions) -> None:
        self._options = options

    @cached_property
    def digest(self) -> str:
        # Samples carry their items, so only the way they are read can change a verdict.
        readers = [Path(__file__).with_name(name).read_bytes() for name in ("selection.py", "baselines.py")]
        return digest(readers, self._options.repair_model)

    @property
    def needs_sandbox(self) -> bool:
        return False

    def max_tokens(self, style: Style) -> int:
        shown = max(self._options.option_counts, default=15) + 1
        room_to_reason = 3072 if style == "chat" else 0
        return shown * _TOKENS_PER_OPTION + room_to_reason

    def prompts(self, contexts: Sequence[Context], style: Style) -> Iterator[Prompt]:
        template = read_template(self._options.template) if self._options.template else DEFAULT_TEMPLATE
        if self._options.repair_model:
            _ = self._repairer  # a wrong name should show before any reply is paid for
        continues = style in ("completion", "infill")
        for item in self._items:
            yield Prompt(
                task_id=self.info.name,
                item=item.id,
                form="completion" if continues else "chat",
                text=question(item, template) + ("\n\nAnswer:" if continues else ""),
                stop=(_NEXT_QUESTION,) if continues else (),
                is_complete=(lambda text: end_of_object(text) is not None) if continues else None,
                reference=right_reply(item),
                facts=item.model_dump(mode="json"),
            )

    def read(self, sample: Sample) -> Outcome:
        try:
            item = Item.model_validate(sample.facts)
        except ValidationError as error:
            where = f"A sample of {self.info.name} must keep the facts that `fumehood eval` stored with it"
            raise invalid(error, where) from None
        reply = answer_text(sample.reply)
        if sample.form == "completion":
            reply = reply.split(_NEXT_QUESTION)[0]
            reply = reply[: end_of_object(reply)]

        selected = read_selection(reply, item.none_index + 1, len(item.shown))
        repaired = False
        if selected is None and reply.strip() and self._options.repair_model:
            selected = read_selection(self._repair(item, reply), item.none_index + 1, len(item.shown))
            repaired = selected is not None
        return _outcome(item, selected, repaired=repaired, truncated=sample.truncated)

    @cached_property
    def _items(self) -> list[Item]:
        return load_items(load_bank(self._options.data), self._options)

    @cached_property
    def _repairer(self) -> tuple[Asker, Style]:
        spec = self._options.repair_model or ""
        model = open_model(spec, ModelOptions(base_url=self._options.repair_base_url))
        weakref.finalize(self, model.close)
        store = cache_folder() / "repairs" / f"{digest(spec, self._options.repair_base_url)}.jsonl"
        return Asker(spec, model, store), model.style

    def _repair(self, item: Item, reply: str) -> str:
        asker, style = self._repairer
        prompt = plain_prompt(repair_request(item, reply), style, cue="JSON:", stop="\n\n")
        return asker.ask(prompt, len(item.shown) * _TOKENS_PER_OPTION + 256).visible


def _outcome(item: Item, selected: set[int] | None, *, repaired: bool, truncated: bool) -> Outcome:
    gold = item.numbers(item.gold)

    def counts(chosen: set[int]) -> list[int]:
        """True positives, false positives and false negatives."""
        return [len(chosen & gold), len(chosen - gold), len(gold - chosen)]

    def listed(numbers: set[int]) -> str:
        return ", ".join(map(str, sorted(numbers))) or "nothing"

    reason = None
    if selected != gold:
        reason = Reason.UNREADABLE if selected is None else Reason.WRONG_ANSWER
    return Outcome(
        status="failed" if reason else "passed",
        reason=Reason.TRUNCATION if reason and truncated else reason,
        detail=f"Selected {listed(selected or set())}. Right: {listed(gold)}.",
        facts={
            **item.model_dump(include={"bank", "construction", "none_position"}),
            **item.model_dump(include={"claim_id", "experiment", "n_options"}),
            "readable": selected is not None,
            "repaired": repaired,
            "counts": {
                "model": counts(selected or set()),
                "select_all": counts(set(range(1, len(item.shown) + 1))),
                **{
                    name: counts(item.numbers(rule(item.claim, item.options))) for name, rule in RULES.items()
                },
            },
        },
    )


def entailment_problems(options: ProblemOptions) -> list[Problem]:
    return [EntailmentProblem(options)]
