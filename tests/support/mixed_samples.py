"""Right, wrong and broken answers to bundled problems, and runs of them made comparable."""

import json
import tomllib

from fumehood.paths import PROBLEMS
from fumehood.prompts.contexts import load_topic
from fumehood.runs.folder import load_run

FAULTS = ["def (", "import no_such_package", "import math; math.no_such_function(1)", "1 / 0"]


def settings_of(name):
    return tomllib.loads((PROBLEMS / name / "problem.toml").read_text())


def write_mixed_samples(path, names, samples, distinct=None):
    """Spread evenly over the problems. Past `distinct` programs, rows repeat the one before."""
    distinct = min(distinct or samples, samples)
    answers = [_answers(name) for name in names]
    with path.open("w") as file:
        for row in range(samples):
            number = row * distinct // samples
            turn, problem = divmod(number, len(names))
            program = f"{answers[problem][turn % len(answers[problem])]}\n# {number}\n"
            file.write(json.dumps({"task_id": names[problem], "solution": program}) + "\n")
    return path


def _answers(name):
    folder = PROBLEMS / name
    imports = "\n".join(load_topic(settings_of(name).get("context", "python")).imports)
    right = [file.read_text() for file in [folder / "solution.py", *sorted(folder.glob("right/*.py"))]]
    wrong = [file.read_text() for file in sorted(folder.glob("wrong/*.py"))]
    broken = [f"{right[0]}\n{fault}" for fault in FAULTS]
    return [f"{imports}\n{source}" for source in [*right, *wrong, *right, *broken, *right]]


def untimed_verdicts(folder):
    """In the order of their samples. A repeated verdict shows twice."""
    verdicts = sorted(load_run(folder).verdicts(), key=lambda verdict: verdict.key)
    return [verdict.model_dump(exclude={"cpu_seconds", "wall_seconds"}) for verdict in verdicts]
