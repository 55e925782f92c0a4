"""The wording of an item, and of the request to repair a reply to it."""

import json
import re
from pathlib import Path

from fumehood.errors import InputError
from fumehood.problems.entailment.items import Item
from fumehood.problems.entailment.sheets import read_text

_REPLY_FORMAT = '{"<number>": {"entails": <true or false>, "confidence": <1 to 5>}, ...}'

DEFAULT_TEMPLATE = f"""\
Below are a scientific claim and numbered statements. A statement entails the claim if it is true and is \
one of the facts that the claim states or takes for granted. Judge every statement. \
Mark "None of the above" true only if no other statement entails the claim.

Claim: {{claim}}

Statements:
{{options}}

Reply with one JSON object and nothing else. Give it an entry for every statement's number, \
with your confidence from 1 (a guess) to 5 (certain):
{_REPLY_FORMAT}"""


def read_template(path: Path) -> str:
    template = "\n".join(read_text(path).splitlines()).strip()
    for placeholder in ("{claim}", "{options}"):
        if placeholder not in template:
            raise InputError(f"{path} has no {placeholder}. A template needs {{claim}} and {{options}}.")
    return template


def question(item: Item, template: str) -> str:
    values = {
        "{claim}": item.claim,
        "{options}": "\n".join(f"{number}. {text}" for number, text in enumerate(item.shown, 1)),
    }
    # Not str.format: templates show JSON, and claims may hold braces.
    return re.sub(r"\{(?:claim|options)\}", lambda match: values[match[0]], template)


def right_reply(item: Item) -> str:
    gold = item.numbers(item.gold)
    return json.dumps(
        {number: {"entails": number in gold, "confidence": 5} for number in range(1, len(item.shown) + 1)}
    )


def repair_request(item: Item, reply: str) -> str:
    """The second model sees neither claim nor options, so it cannot answer in the first one's place."""
    return (
        f"Someone judged statements numbered 1 to {len(item.shown)}, of which {item.none_index + 1} is "
        f'"None of the above". Their answer follows.\n\n<answer>\n{reply}\n</answer>\n\n'
        "Restate their judgements as one JSON object, adding none of your own. "
        f'If the answer has no judgements, reply "unreadable". The format is:\n{_REPLY_FORMAT}'
    )
