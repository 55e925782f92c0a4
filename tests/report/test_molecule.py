import pytest

from fumehood.report.molecule import sections
from fumehood.runs.records import Verdict


def verdict(task, item, status, **facts):
    return Verdict(task_id=task, item=item, status=status, facts=facts)


def test_validity_is_reported_apart_from_correctness():
    verdicts = [
        verdict("name_to_smiles", "a", "passed", answer="CCO", valid=True),
        verdict("name_to_smiles", "b", "failed", answer="CCC", valid=True),
        verdict("name_to_smiles", "c", "failed", answer="C1C", valid=False),
        verdict("name_to_smiles", "d", "failed", answer=""),
        verdict("name_to_smiles", "e", "ungraded"),
        verdict("smiles_to_name", "a", "passed", answer="ethanol"),
    ]
    [section] = sections(iter(verdicts))
    correct, valid, _ = section.blocks
    assert [(task, items, share.value, blank) for task, items, share, blank in correct.rows] == [
        ("name_to_smiles", 4, 0.25, 0.25),
        ("smiles_to_name", 1, 1, 0),
    ]
    [(task, parsed, right_if_parsed)] = valid.rows
    assert (task, parsed.value, right_if_parsed.value) == ("name_to_smiles", pytest.approx(0.5), 0.5)


def test_with_no_valid_smiles_the_share_among_them_is_undefined():
    [section] = sections([verdict("description_to_smiles", "a", "failed", answer="")])
    assert section.blocks[1].rows[0][2] is None
    assert sections([]) == []
