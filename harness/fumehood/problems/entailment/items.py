"""Building a claim's questions. The authors published no items, so this is a reconstruction.

Choices depend on the seed and the claim, and not on the experiment. So a longer list of options holds
the shorter one, and a paraphrased item has the same statements in the same places as its original.
"""

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Annotated, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, model_validator

from fumehood.digests import derive_seed
from fumehood.errors import InputError
from fumehood.problems.entailment.bank import NONE_OPTION, Bank, Claim, Proposition, wording
from fumehood.problems.entailment.baselines import begins, overlap
from fumehood.problems.entailment.experiments import EXPERIMENTS, Experiment
from fumehood.problems.entailment.sheets import replace_file
from fumehood.problems.options import Construction, NonePosition, ProblemOptions

T = TypeVar("T")


class Item(BaseModel):
    model_config = ConfigDict(frozen=True)

    claim_id: str
    claim: str
    experiment: int = Field(ge=1, le=len(EXPERIMENTS))
    n_options: int = Field(ge=1)
    options: tuple[str, ...]  # without None
    gold: tuple[Annotated[int, Field(ge=0)], ...]  # indices into options; empty means None
    none_index: int = Field(ge=0)  # where None is inserted among the options
    construction: Construction
    none_position: NonePosition
    bank: str

    @model_validator(mode="after")
    def _indices_fit(self) -> Self:
        if len(self.options) != self.n_options or max(self.gold, default=0) >= self.n_options:
            raise ValueError("gold or n_options does not fit the options")
        if self.none_index > self.n_options:
            raise ValueError("none_index does not fit the options")
        return self

    @property
    def id(self) -> str:
        return f"claim{self.claim_id}-exp{self.experiment}-n{self.n_options}"

    @property
    def shown(self) -> tuple[str, ...]:
        """What the model sees, numbered from 1."""
        return (*self.options[: self.none_index], NONE_OPTION, *self.options[self.none_index :])

    def numbers(self, indices: Iterable[int]) -> set[int]:
        """The numbers under which these options are shown, or that of None if there are none."""
        return {index + 1 + (index >= self.none_index) for index in indices} or {self.none_index + 1}


def build_items(
    bank: Bank,
    paraphrases: Mapping[str, str],
    experiments: Sequence[Experiment],
    option_counts: Sequence[int],
    options: ProblemOptions,
) -> Iterator[Item]:
    """`paraphrases` maps each statement's wording to a text that no other statement or claim has."""
    for claim in bank.claims[: options.limit]:
        if len(claim.propositions) > min(option_counts) and any(each.right != "none" for each in experiments):
            raise InputError(
                f"Claim {claim.id} ({claim.text!r}) has {len(claim.propositions)} propositions, which do not "
                f"fit in {min(option_counts)} options. Split the claim, or raise --option-counts."
            )
        seed = (options.item_seed, wording(claim.text))
        own = _shuffled(claim.propositions, *seed, "own")
        others = _shuffled([each for each in bank.propositions if each not in own], *seed, "others")
        strict = options.construction == "strict"
        stand_ins = _nearest(own, others) if strict else own
        for experiment in experiments:
            right = [] if experiment.right == "none" else [each.text for each in own]
            candidates = _wrong_candidates(experiment, own, stand_ins, others)
            texts = _fill(claim, right, candidates, max(option_counts), strict)
            if experiment.right == "para":
                texts[: len(right)] = [paraphrases[wording(text)] for text in right]
            if experiment.wrong_paraphrased:
                texts[len(right) :] = [paraphrases[wording(text)] for text in texts[len(right) :]]
            for count in option_counts:
                order = _shuffled(range(count), *seed, "order", count)
                shuffle_none = options.none_position == "shuffled"
                yield Item(
                    claim_id=claim.id,
                    claim=claim.text,
                    experiment=experiment.id,
                    n_options=count,
                    options=tuple(texts[index] for index in order),
                    gold=tuple(place for place, index in enumerate(order) if index < len(right)),
                    none_index=derive_seed(*seed, "none", count) % (count + 1) if shuffle_none else count,
                    construction=options.construction,
                    none_position=options.none_position,
                    bank=bank.name,
                )


def write_items(path: Path, items: Iterable[Item]) -> None:
    if path.is_file() and path.stat().st_size:
        with path.open("rb") as file:
            if not file.read(20).startswith(b'{"claim_id":'):
                raise InputError(f"{path} exists and does not hold items. Choose another --out.")
    replace_file(path, "".join(f"{item.model_dump_json()}\n" for item in items).encode())


def _shuffled(values: Iterable[T], *seed: object) -> list[T]:
    # Python promises the same sequence in every version for random(), and not for shuffle().
    generator = random.Random(derive_seed(*seed))
    return sorted(values, key=lambda _: generator.random())


def _nearest(own: Sequence[Proposition], others: Sequence[Proposition]) -> list[Proposition]:
    """As many propositions of other claims as the claim has, those closest in wording to its own."""
    unrelated = [each for each in others if not any(_related(mine, each) for mine in own)]
    unrelated.sort(key=lambda each: -max((overlap(mine.text, each.text) for mine in own), default=0))
    return unrelated[: len(own)]


def _related(mine: Proposition, other: Proposition) -> bool:
    return any(begins(mine.text, text) or text in mine.variants for text in other.variants)


def _wrong_candidates(
    experiment: Experiment,
    own: Sequence[Proposition],
    stand_ins: Sequence[Proposition],
    others: Sequence[Proposition],
) -> Iterator[str]:
    """The wrong options in order of preference. `stand_ins` lend variants to items with right options."""
    if experiment.level is None:
        return (each.text for each in others)
    level = experiment.level - 1
    if experiment.right == "none":
        return (each.variants[level] for each in chain(own, others))
    return chain(
        (each.variants[level] for each in stand_ins), (each.text for each in others if each not in stand_ins)
    )


def _fill(claim: Claim, right: list[str], candidates: Iterator[str], count: int, strict: bool) -> list[str]:
    texts = list(right)
    barred = {
        wording(text) for text in (claim.text, NONE_OPTION, *(each.text for each in claim.propositions))
    }
    while len(texts) < count:
        text = next(candidates, None)
        if text is None:
            raise InputError(
                f"The bank is too small for {count} options: claim {claim.id} can be offered only "
                f"{len(texts)}. Add claims, or lower --option-counts."
            )
        gives_away = strict and any(begins(text, other) or begins(other, text) for other in texts)
        if wording(text) not in barred and not gives_away:
            barred.add(wording(text))
            texts.append(text)
    return texts
