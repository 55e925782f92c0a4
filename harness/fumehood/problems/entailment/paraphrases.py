"""Making paraphrases of a bank's statements with a model, and reading the CSV that keeps them."""

import re
from collections import Counter
from pathlib import Path

from fumehood.errors import InputError
from fumehood.models.base import Model
from fumehood.problems.entailment.asking import Answer, ask_all, plain_prompt
from fumehood.problems.entailment.bank import NONE_OPTION, Bank, wording
from fumehood.problems.entailment.sheets import Row, one_line, read_sheet, write_sheet
from fumehood.terminal import note

COLUMNS = ("text", "paraphrase", "model")
_REQUEST = (
    "Say the sentence below in other words. Keep all of its meaning, and add nothing. "
    "Reply with the new sentence alone.\n\nSentence: {text}"
)
_LABEL = re.compile(
    r"^(?:paraphrased?|new|rewritten|reworded)?\s*(?:sentence|text|version)?:\s*", re.IGNORECASE
)


def read_paraphrases(path: Path, bank: Bank) -> tuple[dict[str, str], str]:
    """The text to offer for each statement's wording, and who made those."""
    rows = _by_wording(path)
    if missing := [text for text in bank.statements if wording(text) not in rows]:
        raise InputError(
            f"{path} has no row for {len(missing):,} of the bank's statements, such as "
            f"{missing[0]!r}. Give this file to `fumehood entailment paraphrase --out`."
        )
    given = {wording(text): rows[wording(text)]["paraphrase"] for text in bank.statements}
    # A paraphrase that equals another text could repeat an option, or make a right one count as wrong.
    uses = Counter(map(wording, given.values()))
    uses.update({*given, "", wording(NONE_OPTION), *(wording(claim.text) for claim in bank.claims)})
    usable = {key: text for key, text in given.items() if uses[wording(text)] == 1}

    makers = " and ".join(sorted({rows[key]["model"] or "an unnamed source" for key in given}))
    if kept := len(given) - len(usable):
        makers += f" ({kept:,} of {len(given):,} statements keep their words)"
    return {wording(text): usable.get(wording(text), text) for text in bank.statements}, makers


def make_paraphrases(bank: Bank, spec: str, model: Model, out: Path, max_tokens: int) -> None:
    """Add to `out` a row for each statement that has none. Rows that are there stay, with their edits."""
    rows = [row.cells for row in _by_wording(out).values()] if out.exists() and out.stat().st_size else []
    if (makers := {row.get("model", "") for row in rows}) and spec not in makers:
        raise InputError(
            f"{out} holds paraphrases by {', '.join(sorted(makers))}. Give {spec} another --out."
        )
    done = {wording(row["text"]) for row in rows}
    wanted = [text for text in bank.statements if wording(text) not in done]
    if not wanted:
        return
    prompts = [
        plain_prompt(_REQUEST.format(text=text), model.style, cue="New sentence:", stop="\n", reference=text)
        for text in wanted
    ]
    answers = ask_all(spec, model, prompts, max_tokens, out)
    if truncated := sum(answer.truncated for answer in answers):
        note(f"The token limit cut {truncated:,} replies short, so their paraphrases are empty.")
    rows += [
        {"text": text, "paraphrase": _sentence(answer), "model": spec}
        for text, answer in zip(wanted, answers, strict=True)
    ]
    columns = list(dict.fromkeys(column for row in rows for column in row))
    write_sheet(out, columns, ([row.get(column, "") for column in columns] for row in rows))


def _by_wording(path: Path) -> dict[str, Row]:
    rows: dict[str, Row] = {}
    for row in read_sheet(path, COLUMNS):
        if not row["text"]:
            raise row.fault("the text is empty.")
        first = rows.setdefault(wording(row["text"]), row)
        if first["paraphrase"] != row["paraphrase"]:
            raise row.fault(f"row {first.number} gives the same text another paraphrase.")
    return rows


def _sentence(answer: Answer) -> str:
    """The paraphrase in a reply, without a line that introduces it or remarks that follow it."""
    if answer.truncated:
        return ""  # half of a false variant is often true
    lines = (one_line(line.replace("**", "")) for line in answer.visible.splitlines())
    sentence = next((line for line in lines if line and not line.endswith(":") and "```" not in line), "")
    return _LABEL.sub("", sentence).strip('"“” ')
