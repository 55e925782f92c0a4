import subprocess
import sys
from importlib.metadata import version

import pytest

import fumehood as api

REFERENCE = ["eval", "--model", "reference"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["eval", "--model", "hg:gpt2"], "The nearest is 'hf'"),
        ([*REFERENCE, "--problems", "vapour_pressure"], "The nearest is 'vapor_pressure'"),
        ([*REFERENCE, "--topics", "termo"], "The nearest is 'thermo'"),
        ([*REFERENCE, "--contexts", "copyrite"], "The nearest is 'copyright'"),
        ([*REFERENCE, "--temperatures", "0.2,hot"], "--temperatures hot"),
        ([*REFERENCE, "--temperatures", "nan"], "--temperatures nan"),
        ([*REFERENCE, "--limit", "5"], "--limit does not apply to code problems"),
        ([*REFERENCE, "--extra", "api_key:canary"], "Error: Write each --extra as KEY=VALUE"),
        ([*REFERENCE, "-k", "0"], "-k 0"),
        ([*REFERENCE, "--sandbox", "none"], "--sandbox none"),
        ([*REFERENCE, "--cpu-seconds", "-1"], "--cpu-seconds -1"),
        (["grade", "absent\x1b[2J.jsonl", "--out", "run"], "absent\\x1b[2J.jsonl: No such file"),
        (["grade", "."], "not a run folder"),
    ],
    ids=lambda value: " ".join(value[-2:]) if isinstance(value, list) else "",
)
def test_bad_usage_gets_one_message_and_status_2(fumehood, tmp_path, arguments, message):
    result = fumehood(*arguments)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1), result.stderr
    assert message in result.stderr
    assert not list(tmp_path.iterdir())


def test_help_imports_no_heavy_package():
    code = "import sys, fumehood.cli.main; print(*sys.modules)"
    imported = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert not {"numpy", "pydantic", "torch", "docker", "openai", "matplotlib", "rich.console"} & set(
        imported
    )


def test_the_version_is_shown(fumehood):
    assert fumehood("--version").stdout == f"fumehood {version('fumehood')}\n"


def test_every_public_name_resolves():
    assert [getattr(api, name).__name__ for name in api.__all__] == api.__all__
