import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fumehood.problems.entailment.selection import read_selection

BOTH = '{"1": {"entails": true, "confidence": 5}, "2": {"entails": false}, "3": {"entails": true}}'


def read(reply):
    return read_selection(reply, none_number=6, shown=6)


@pytest.mark.parametrize(
    "reply",
    [
        BOTH,
        f"Here it is:\n```json\n{BOTH}\n```\nStatement 2 is close, but no.",
        f'A draft: {{"2": {{"entails": true}}}}. On second thoughts:\n{BOTH}',
        f'{{"answer": {BOTH}, "notes": "fine"}}',
        f'The format is {{"<number>": {{"entails": <true or false>}}}}, so: {BOTH}',
        f"{BOTH}\nThe others are:\n2: no\n4: no",
        BOTH[:-2] + ', "confidence": 4}, "4": {"enta',
        "{1: {'entails': True, 'confidence': 5}, 2: {'entails': False}, 3: {'entails': True},}",
        "{“1”: {“confidence”: 2, “Entails”: “Yes”}, “2”: {“entails”: “No”}, “3”: {“entails”: 1}}",
        "{'Statement 1': {'entails': 'TRUE'}, 'statement_3': {'entails': 'true'}, 'None': {'entails': 0}}",
        '{"1": {"entails": true}}\n{"2": {"entails": false}}\n{"3": {"entails": true}}',
        '1. {"entails": true}\n2. {"entails": false}\n3. {"entails": true}',
        '[{"statement": 1, "entails": true}, {"statement": 2, "entails": false}, {"id": 3, "entails": true}]',
        '{"1": true, "2": false, "3": true, "9": true}',
        '{"1":1,"2":0,"3":1}',
        "{1: [True, 5], 2: (False, 4), 3: [True, 3]}",
        "**1:** Yes\r\n**2:** No\r\n**3:** Yes (confidence 4)",
        "1. Entails: true, confidence: 5\n2. Entails: false\n3. Entails: true",
        "1. No salt is volatile. - True\n2. Yes men exist: false\n3. Ions move (true)",
        "1. Salts melt.\n   Entails: true\n2. Ice is.\n   Entails: false\n3. Ions move.\n   Entails: true",
        "[1, 3]",
        "1\n3",
        "Answer:\n- 1\n- 3",
        "Entails: 1, 3\nDoes not entail: 2, 4",
        "1 and 3.",
        "Statements 1 and 3 entail the claim.",
        "I thought about 2 for a while.\n\nAnswer: 1, 3",
        "The statements that entail the claim are 1 and 3.",
    ],
)
def test_these_select_1_and_3(reply):
    assert read(reply) == {1, 3}


@pytest.mark.parametrize(
    "reply",
    ["None of the above.", "6", "6. None of the above", "Answer: none", '{"None": {"entails": true}}'],
)
def test_these_select_none(reply):
    assert read(reply) == {6}


def test_rejecting_everything_is_readable_and_does_not_select_none():
    assert read('{"1": {"entails": false}, "6": {"entails": false}}') == set()


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "Ionic liquids melt below 100 degrees, and 2 of them are famous.",
        '{"1": {"entails": true or false}, "2": {"entails": True/False}}',
        '{"0": {"entails": true}, "1": {"entails": false}}',
        '{"17": {"entails": true}}',
        "1. No salt is volatile.\n2. Ions move.\n6. None of the above",
        "__import__('os').system('true')",
    ],
)
def test_these_are_unreadable(reply):
    assert read(reply) is None


@given(
    st.dictionaries(st.integers(1, 16), st.booleans(), min_size=1),
    st.sampled_from([json.dumps, repr, lambda value: json.dumps(value, indent=4)]),
    st.integers(1, 5),
)
def test_any_well_formed_reply_is_read_exactly(judged, written, confidence):
    reply = written({number: {"entails": yes, "confidence": confidence} for number, yes in judged.items()})
    assert read_selection(reply, 16, 16) == {number for number, yes in judged.items() if yes}


@given(
    st.lists(st.sampled_from([*'{}[]:,.\n "019²٣', "entails", "true", "no", "none", "answer", "statement"]))
)
def test_any_text_gives_numbers_on_offer_or_nothing(pieces):
    assert (read("".join(pieces)) or set()) <= set(range(1, 7))


@pytest.mark.parametrize("unit", ["{", "}{", "1", "1 ", "1: {", "1. x\n", "entails ", "answer 1, "])
def test_a_model_that_repeats_itself_without_end_is_still_read(unit):
    assert read(unit * 100_000 + "x") is None
