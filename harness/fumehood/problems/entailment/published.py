"""The two files that Sarkar and Saha published. They have no licence, so fumehood does not carry them."""

import ast
import hashlib
import re
import urllib.request
import warnings
from collections.abc import Mapping
from difflib import SequenceMatcher
from http.client import HTTPException
from pathlib import Path

from fumehood.errors import FumehoodError, InputError
from fumehood.paths import cache_folder
from fumehood.problems.entailment.bank import Bank, Claim, Proposition, check_size, wording
from fumehood.problems.entailment.sheets import MAX_BYTES, Row, one_line, read_sheet, replace_file

CLAIMS_FILE = "claim_assumptions.csv"
VARIANTS_FILE = "claims_with_incorrect_assumptions.csv"
COMMIT = "e0981fa5b468a5dde70a8fe88168590feafa4ab4"
ADDRESS = f"https://raw.githubusercontent.com/sougata-ub/llms_for_ionic_liquids/{COMMIT}"
SHA256 = {
    CLAIMS_FILE: "f65586b3203ab5876ae2a5e80dd904335bb234f0c8059efc371b6752cd81b286",
    VARIANTS_FILE: "26f4a6bb5b79e3b0a5eee51d95689c9cb080f0ce67f889d6037e776baf898dd3",
}
PUBLISHED_NAME = "Sarkar and Saha's bank"
_PUBLISHED_DIGEST = "4ced77024dc6ec78"  # of the bank as read, so that a spreadsheet's copy is known too

# Median F1 by experiment, from the paper's Table 1.
PUBLISHED_MODELS = ("Gemma 2 9B", "Llama 3.1 8B", "Mistral 7B")
PUBLISHED_MEDIANS = {
    1: (49.0, 66.0, 55.0),
    2: (49.5, 63.0, 57.0),
    3: (9.0, 30.0, 1.5),
    4: (2.0, 29.0, 0.0),
    5: (3.0, 21.5, 0.0),
    6: (3.0, 17.5, 0.0),
    7: (0.0, 17.5, 0.0),
    8: (1.0, 18.5, 0.0),
    9: (35.0, 73.5, 62.5),
    10: (32.0, 68.5, 60.5),
    11: (29.5, 67.5, 58.0),
    12: (40.5, 66.5, 62.0),
    13: (34.5, 66.0, 60.0),
    14: (31.5, 64.0, 60.0),
    15: (39.5, 66.0, 57.0),
    16: (35.5, 64.5, 57.5),
    17: (34.0, 63.0, 58.5),
    18: (33.5, 63.5, 58.0),
    19: (35.5, 64.5, 59.5),
    20: (36.5, 60.5, 58.5),
}

_VARIANT_COLUMNS = ("incorrectness-level1", "incorrectness-level2", "incorrectness-level3")
_PLAIN_FACT = "none - the claim is a fact"
_QUOTES = "'\"‘’“” "
# The second file corrects the first one's spelling. No published pair is less alike than 0.95.
_LEAST_SIMILARITY = 0.9


def download(address: str = ADDRESS, hashes: Mapping[str, str] = SHA256) -> Path:
    """The folder in the cache that holds the files. Only missing or damaged ones are fetched."""
    folder = cache_folder() / "ionic-liquids" / COMMIT
    for name, expected in hashes.items():
        file = folder / name
        if file.is_file() and hashlib.sha256(file.read_bytes()).hexdigest() == expected:
            continue
        try:
            with urllib.request.urlopen(f"{address}/{name}", timeout=30) as response:
                content = response.read(MAX_BYTES)
        except (OSError, HTTPException) as error:
            if isinstance(error, urllib.request.HTTPError):
                error.close()
            raise FumehoodError(
                f"Cannot download {address}/{name}: {error}. "
                f"Put {' and '.join(hashes)} in a folder, and give that to --data."
            ) from None
        if hashlib.sha256(content).hexdigest() != expected:
            raise FumehoodError(f"{address}/{name} does not have the published SHA-256, so it was not kept.")
        replace_file(file, content)
    return folder


def read_published(folder: Path) -> Bank:
    """Join the files by order: the n-th distinct entry of the first is the n-th row of the second."""
    claim_rows = read_sheet(folder / CLAIMS_FILE, ("node_id", "claim", "assumptions"))
    variant_rows = read_sheet(folder / VARIANTS_FILE, ("factual_assumptions", *_VARIANT_COLUMNS))
    check_size(folder / CLAIMS_FILE, len(claim_rows))
    entries = [_entries(row) for row in claim_rows]
    distinct = list(dict.fromkeys(entry for own in entries for entry in own))

    spelled = {wording(row["factual_assumptions"]) for row in variant_rows}
    for entry, row in zip(distinct, variant_rows, strict=False):
        if not _joins(entry, row["factual_assumptions"], spelled):
            raise row.fault(
                f"the files do not join: by the order of {CLAIMS_FILE}, this should be {entry!r}."
            )
    if len(distinct) != len(variant_rows):
        raise InputError(
            f"The files in {folder} do not join: {CLAIMS_FILE} lists {len(distinct)} distinct entries, "
            f"and {VARIANTS_FILE} has {len(variant_rows)} rows."
        )

    propositions = {
        entry: _proposition(row)
        for entry, row in zip(distinct, variant_rows, strict=True)
        if wording(entry) != _PLAIN_FACT
    }
    # Claims are numbered by row, since a spreadsheet turns ids such as 1.10 into numbers and dates.
    claims = tuple(
        Claim(str(number), row["claim"], tuple(dict.fromkeys(filter(None, map(propositions.get, own)))))
        for number, (row, own) in enumerate(zip(claim_rows, entries, strict=True), 1)
    )
    bank = Bank(f"{folder.resolve().name}/{CLAIMS_FILE}", claims)
    return Bank(PUBLISHED_NAME, claims) if bank.digest == _PUBLISHED_DIGEST else bank


def _entries(row: Row) -> list[str]:
    if not row["claim"]:
        raise row.fault("the claim is empty.")
    try:
        with warnings.catch_warnings(action="ignore"):
            listed = ast.literal_eval(row["assumptions"])
    except (ValueError, TypeError, SyntaxError, MemoryError, RecursionError):
        listed = None
    if not (listed and isinstance(listed, dict) and all(isinstance(text, str) for text in listed.values())):
        raise row.fault(
            "assumptions must look like {1: 'A proposition.', 2: 'Another.'}, with straight quotes."
        )
    return [one_line(text) for text in listed.values()]


def _joins(entry: str, proposition: str, spelled: set[str]) -> bool:
    listed, given = wording(entry), wording(proposition)
    if listed in spelled:
        return listed == given  # so that two similar rows cannot change places
    without_remark = re.sub(r"\([^()]*\)$", "", listed)  # such as "(Basic level assumption)"
    matcher = SequenceMatcher(None, wording(without_remark)[:500], given[:500], autojunk=False)
    return matcher.ratio() >= _LEAST_SIMILARITY


def _proposition(row: Row) -> Proposition:
    text = row["factual_assumptions"].strip(_QUOTES)
    for column in _VARIANT_COLUMNS:
        if wording(row[column]) in ("", "na", wording(text)):
            raise row.fault(f"{column} has no false variant.")
    return Proposition(text, tuple(row[column] for column in _VARIANT_COLUMNS))
