"""A first draft of a bank: a model proposes each claim's propositions, for an expert to correct."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from fumehood.errors import InputError
from fumehood.models.base import Model
from fumehood.problems.entailment.asking import Answer, ask_all, plain_prompt
from fumehood.problems.entailment.bank import COLUMNS, VARIANT_COLUMNS, check_size, wording
from fumehood.problems.entailment.sheets import one_line, read_sheet, read_text, write_sheet

Embed = Callable[[Sequence[str]], NDArray[np.float32]]  # one vector of length 1 for each text

_REQUEST = """\
Break a scientific claim into propositions: short sentences that each hold one fact and can be read alone. \
Explicit ones are stated in the claim. Implicit ones are what a reader must already know to follow it. \
Write at most five, one a line, as in these examples.

Claim: Zeolites dry ethanol because their pores admit only small molecules.
Explicit: Zeolites can dry ethanol.
Explicit: The pores of zeolites admit only small molecules.
Implicit: A water molecule is smaller than an ethanol molecule.

Claim: Raising the pressure improves the equilibrium yield of ammonia.
Explicit: The equilibrium yield of ammonia rises with pressure.
Implicit: Forming ammonia from its elements lowers the number of gas molecules.

Claim: A coat of zinc protects steel even where it is scratched.
Explicit: Zinc protects steel that a scratch has exposed.
Implicit: Zinc is oxidised more readily than iron.

Claim: {claim}"""

_LINE = re.compile(
    r"(?P<bullet>(?:[-*•]|\d{1,2}[.)]) )?(?:#+ )?"
    r"(?:(?P<kind>explicit|implicit)(?: (?:proposition|assumption)s?)?(?: \d+)?(?::|$) ?)?(?P<text>.*)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Proposal:
    kind: str
    text: str


def read_claims(path: Path) -> list[str]:
    """The `claim` column of a CSV, or the lines of any other file."""
    if path.suffix.lower() in (".csv", ".tsv"):
        texts = [row["claim"] for row in read_sheet(path, ("claim",))]
    else:
        texts = [one_line(line) for line in read_text(path).splitlines()]
    claims = list({wording(text): text for text in texts if re.search(r"\w", text)}.values())
    check_size(path, len(claims))
    return claims


def refuse_to_overwrite(out: Path) -> None:
    if out.exists() and out.stat().st_size:
        raise InputError(
            f"{out} exists, and may hold someone's corrections. Move it, or choose another --out."
        )


def write_draft(
    claims: Sequence[str],
    spec: str,
    model: Model,
    embed: Embed,
    similarity: float,
    max_tokens: int,
    out: Path,
) -> str:
    """Write the draft, and return a sentence that says what it holds."""
    prompts = [
        plain_prompt(_REQUEST.format(claim=claim), model.style, cue="Explicit:", stop="\n\n", reference=claim)
        for claim in claims
    ]
    answers = ask_all(spec, model, prompts, max_tokens, out)
    proposals = [read_proposals(answer) for answer in answers]
    standard = group_equivalents([each.text for own in proposals for each in own], embed, similarity)

    blanks = [""] * len(VARIANT_COLUMNS)
    rows = []
    for claim, own in zip(claims, proposals, strict=True):
        rows += [[claim, standard[each.text], *blanks, each.kind, each.text, spec] for each in own]
        if not own:
            rows.append([claim, "", *blanks, "", "", spec])
    refuse_to_overwrite(out)
    write_sheet(out, (*COLUMNS, "kind", "as_proposed", "model"), rows)
    return (
        f"Claims: {len(claims):,}, of which {proposals.count([]):,} got no proposition. "
        f"Propositions: {sum(map(len, proposals)):,}, in {len(set(standard.values())):,} groups."
    )


def read_proposals(answer: Answer) -> list[Proposal]:
    continues_cue = bool(answer.stop)
    lines = f"{'Explicit: ' if continues_cue else ''}{answer.visible}".replace("**", "").splitlines()
    if answer.truncated and answer.reply.rstrip(" ").endswith(lines[-1] if lines else ""):
        lines = lines[:-1]  # half a sentence
    listed: dict[str, Proposal] = {}
    prose: dict[str, Proposal] = {}
    kind = ""
    for line in map(one_line, lines):
        if line.lower().startswith("claim:"):
            if listed:
                break  # the model has gone on to invent another
            continue
        if match := _LINE.fullmatch(line):
            kind = (match["kind"] or kind).lower()
            text = match["text"].strip('"“” ')
            if wording(text) not in ("", "none", "n/a") and not text.endswith(":"):
                (listed if match["kind"] or match["bullet"] else prose).setdefault(
                    wording(text), Proposal(kind, text)
                )
    return list((listed or prose).values())


def group_equivalents(texts: Sequence[str], embed: Embed, similarity: float) -> dict[str, str]:
    """For each text, the commonest in its group. Any two in a group have at least this cosine similarity."""
    from scipy.cluster.hierarchy import fcluster, linkage

    uses = Counter(texts)
    distinct = [text for text, _ in uses.most_common()]
    if len(distinct) < 2:
        return {text: text for text in distinct}
    tree = linkage(embed(distinct), method="complete", metric="cosine")
    groups = fcluster(tree, 1 - similarity, criterion="distance")
    standard: dict[int, str] = {}
    return {text: standard.setdefault(int(group), text) for text, group in zip(distinct, groups, strict=True)}
