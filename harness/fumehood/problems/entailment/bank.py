"""A bank of claims, their propositions and false variants, and the CSV that holds one."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from fumehood.digests import digest
from fumehood.errors import InputError
from fumehood.problems.entailment.sheets import Row, read_sheet

VARIANT_COLUMNS = ("false_level1", "false_level2", "false_level3")
COLUMNS = ("claim", "proposition", *VARIANT_COLUMNS)
NONE_OPTION = "None of the above"
MAX_CLAIMS = 2000


@lru_cache(maxsize=2**17)
def wording(text: str) -> str:
    """What two texts share when they differ only in case, spacing, quotes or final punctuation."""
    plain = re.sub("['\"‘’“”]", "", unicodedata.normalize("NFKC", text).casefold())
    return " ".join(plain.split()).rstrip(".!,; ")


@dataclass(frozen=True)
class Proposition:
    text: str
    variants: tuple[str, ...]  # false at levels 1 to 3: to common sense, to a scientist, to a specialist


@dataclass(frozen=True)
class Claim:
    id: str
    text: str
    propositions: tuple[Proposition, ...]  # empty where the claim is a plain fact


@dataclass(frozen=True)
class Bank:
    name: str
    claims: tuple[Claim, ...]

    @cached_property
    def propositions(self) -> tuple[Proposition, ...]:
        return tuple(dict.fromkeys(each for claim in self.claims for each in claim.propositions))

    @cached_property
    def statements(self) -> tuple[str, ...]:
        """Every text that can be an option, once."""
        texts = [text for each in self.propositions for text in (each.text, *each.variants)]
        return tuple({wording(text): text for text in texts}.values())

    @cached_property
    def digest(self) -> str:
        return digest(
            [
                (claim.text, [(each.text, each.variants) for each in claim.propositions])
                for claim in self.claims
            ]
        )

    def __str__(self) -> str:
        claims, propositions = len(self.claims), len(self.propositions)
        return (
            f"{claims:,} claim{'s' * (claims != 1)}, {propositions:,} proposition{'s' * (propositions != 1)} "
            f"and {propositions * len(VARIANT_COLUMNS):,} false variants"
        )


def read_bank(path: Path) -> Bank:
    """Read one row for each claim and proposition. An empty claim cell continues the claim above."""
    rows = [row for row in read_sheet(path, COLUMNS) if any(row[column] for column in COLUMNS)]
    by_claim: dict[str, list[Row]] = {}
    by_proposition: dict[str, list[Row]] = {}
    claim = ""
    for row in rows:
        claim = wording(row["claim"]) or claim
        if not claim:
            raise row.fault("the claim is empty.")
        if not wording(row["proposition"]):
            raise row.fault("the proposition is empty. If the claim is a plain fact, write none.")
        by_claim.setdefault(claim, []).append(row)
        if not _marks_plain_fact(row):
            by_proposition.setdefault(wording(row["proposition"]), []).append(row)
        elif any(row[column] for column in VARIANT_COLUMNS):
            raise row.fault("it has false variants, but its proposition is none.")
    check_size(path, len(by_claim))

    propositions = {key: _proposition(mentions) for key, mentions in by_proposition.items()}
    for row in rows:
        for column in VARIANT_COLUMNS:
            if true_rows := by_proposition.get(wording(row[column])):
                raise row.fault(f"{column} is the same as the true proposition in row {true_rows[0].number}.")

    claims = []
    for number, own in enumerate(by_claim.values(), 1):
        keys = dict.fromkeys(wording(row["proposition"]) for row in own if not _marks_plain_fact(row))
        if keys and (marker := next(filter(_marks_plain_fact, own), None)):
            raise marker.fault("the proposition is none, but other rows give this claim propositions.")
        claims.append(Claim(str(number), own[0]["claim"], tuple(propositions[key] for key in keys)))
    return Bank(path.name, tuple(claims))


def check_size(path: Path, claims: int) -> None:
    if not claims:
        raise InputError(f"{path} has no claims.")
    if claims > MAX_CLAIMS:
        raise InputError(f"{path} has {claims:,} claims, and the limit is {MAX_CLAIMS:,}.")


def _marks_plain_fact(row: Row) -> bool:
    return wording(row["proposition"]) == "none"


def _proposition(mentions: list[Row]) -> Proposition:
    """Claims can share a proposition. Any one of its rows may give each variant."""
    variants = []
    for column in VARIANT_COLUMNS:
        filled = [
            row for row in mentions if wording(row[column]) not in ("", "na", "n/a", "#n/a", "-", "none")
        ]
        if not filled:
            raise mentions[0].fault(f"{column} is empty. Every proposition needs three false variants.")
        for row in filled:
            if wording(row[column]) != wording(filled[0][column]):
                raise row.fault(
                    f"{column} differs from row {filled[0].number}, which has the same proposition."
                )
        variants.append(filled[0][column])
    return Proposition(mentions[0]["proposition"], tuple(variants))
