import numpy as np
import pytest

from fumehood.problems.entailment.asking import Answer
from fumehood.problems.entailment.draft import Proposal, group_equivalents, read_claims, read_proposals

TWO = [Proposal("explicit", "Ice floats."), Proposal("implicit", "Ice is light.")]


@pytest.mark.parametrize(
    ("reply", "fields"),
    [
        ("Explicit: Ice floats.\nImplicit: Ice is light.", {}),
        (
            "Sure!\n**Explicit:**\n1. Ice floats.\n\n### Implicit\n- Ice is light.\nHope it helps.",
            {},
        ),
        (
            "Claim: Ice.\nExplicit: Ice floats.\nImplicit: Ice is light.\nClaim: Tin.\nExplicit: Tin melts.",
            {},
        ),
        (
            "<think>No.</think>Explicit: Ice floats.\nExplicit: ice floats\nImplicit: Ice is light.",
            {},
        ),
        ("Explicit: Ice floats.\nImplicit: Ice is light.\nImplicit: Water is", {"truncated": True}),
        (" Ice floats.\nImplicit: Ice is light.\n\nExplicit: Tin melts.", {"stop": "\n\n"}),
    ],
)
def test_proposals_are_read_from_lists_as_models_write_them(reply, fields):
    answer = Answer(key="", model="", prompt="", reply=reply, **{"truncated": False, "stop": "", **fields})
    assert read_proposals(answer) == TWO


def test_a_group_takes_its_commonest_wording_and_does_not_grow_by_a_chain_of_neighbours():
    angles = {"a": 0, "b": 10, "c": 33, "d": 90}

    def embed(texts):
        radians = np.radians([angles[text] for text in texts])
        return np.column_stack([np.cos(radians), np.sin(radians)])

    assert group_equivalents(["a", "b", "b", "c", "d"], embed, 0.9) == {
        "a": "b",
        "b": "b",
        "c": "c",
        "d": "d",
    }
    assert group_equivalents([], embed, 0.9) == {}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("claims.txt", "\ufeffIce floats, mostly.\r\n\r\n Tin melts.\r\nTin melts.\r\n"),
        ("claims.csv", 'id,Claim\n1,"Ice floats, mostly."\n2,Tin melts.\n'),
        ("claims.CSV", 'claim\n"Ice floats, mostly."\nTin melts.\n'),
        ("claims.csv", "claim\nIce floats, mostly.\nTin melts.\n"),
    ],
)
def test_claims_come_from_lines_or_a_column(tmp_path, name, content):
    (tmp_path / name).write_bytes(content.encode())
    assert read_claims(tmp_path / name) == ["Ice floats, mostly.", "Tin melts."]
