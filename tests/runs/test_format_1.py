"""What the first release stored must always open. Never change the fixture: add a migration."""

import shutil
from pathlib import Path

import pytest

import fumehood as api

FIXTURE = Path(__file__).parents[1] / "fixtures/format-1/run"
TASKS = ["ionic_liquids", "plot_calibration_curve", "smiles_to_name", "vapor_pressure"]


@pytest.fixture
def stored(tmp_path):
    return Path(shutil.copytree(FIXTURE, tmp_path / "run"))


def test_it_opens_whole():
    run = api.load_run(FIXTURE)
    assert (run.info.model, run.info.finished, sorted(run.info.problems)) == ("reference", True, TASKS)
    verdicts = {verdict.task_id: verdict for verdict in run.verdicts()}
    assert sorted(sample.task_id for sample in run.samples()) == sorted(verdicts) == TASKS
    assert run.figure(verdicts["plot_calibration_curve"]).startswith(b"\x89PNG")
    assert [(rating.key, rating.quality) for rating in run.ratings()] == [
        (verdicts["plot_calibration_curve"].key, 5)
    ]


def test_it_is_reported_and_graded_again(fumehood, stored):
    assert "Accuracy per sample: 100.0%" in fumehood("report", stored).stdout
    run = api.grade(stored, sandbox=api.SandboxOptions(limits=api.Limits(cpu_seconds=9)))
    assert [verdict.status for verdict in run.verdicts()] == ["passed"] * 4


def test_a_later_format_is_refused_by_name(stored):
    (stored / "run.json").write_text('{"format_version": 99}')
    with pytest.raises(api.InputError, match="format version 99"):
        api.load_run(stored)
