"""Run folders made from records, for the tests of scores, reports and review."""

import random
from contextlib import ExitStack

from fumehood.runs import folder
from fumehood.runs.folder import load_run
from fumehood.runs.journal import Journal
from fumehood.runs.records import Finding, ProblemInfo, Rating, RunInfo, Sample, Verdict

TOPICS = ["bio", "cheminf", "genchem", "md", "qm", "sim", "spect", "stats", "thermo"]
HOSTILE = (
    "=HYPERLINK(\"x\") </script><script>window.hacked=1</script><img src=x onerror='window.hacked=1'>"
    " \x1b[2J\x1b]0;title\x07 [bold red] {{7*7}} $\\frac$ | <!--"
)


def problem(name, topics=("thermo",), kind="code", **fields):
    fields.setdefault("statement", f'def {name}(m, M):\n    """Return the moles."""\n    [insert]\n')
    return ProblemInfo(name=name, kind=kind, topics=topics, **fields)


def answers(task_id, marks, **fields):
    """One row for each mark: P passed, F failed, U ungraded."""
    endings = {
        "P": {"status": "passed"},
        "F": {"status": "failed", "reason": "wrong_answer"},
        "U": {"status": "ungraded", "reason": "no_checks"},
    }
    return [{"task_id": task_id, "sample": at, **endings[mark], **fields} for at, mark in enumerate(marks)]


def write_run(path, problems, rows, **info):
    """Each row holds the fields of a sample and of its verdict. One with no status gets no verdict."""
    path.mkdir(parents=True)
    grading = {each.name: "first" for each in problems} | info.pop("grading", {})
    count = 0
    with ExitStack() as stack:
        samples = stack.enter_context(Journal(path / folder.SAMPLES))
        verdicts = stack.enter_context(Journal(path / folder.VERDICTS))
        for row in rows:
            count += 1
            full = {"context": "custom", "temperature": 0.2, "form": "chat", "reply": "return m / M"} | row
            samples.append([Sample(**full)])
            if "status" in row:
                verdicts.append(
                    [Verdict(**{"program": full["reply"]} | full, grading=grading[row["task_id"]])]
                )
    defaults = {"model": "test:model", "environment": "0123456789abcdef", "finished": True, "planned": count}
    stored = RunInfo(problems={each.name: each for each in problems}, grading=grading, **defaults | info)
    (path / folder.INFO).write_text(stored.model_dump_json())
    return load_run(path)


def rate(run, *ratings):
    defaults = {"context": "custom", "temperature": 0.2, "difficulty": "easy"}
    with Journal(run.path / folder.RATINGS) as journal:
        journal.append(Rating(**defaults | rating) for rating in ratings)


def simulated_run(path, problems=20, k=5, contexts=("none", "custom"), skill=0.0, seed=0, **info):
    """A run with the variety of a real one, and texts of a realistic length that are all different."""
    chance = random.Random(seed)
    infos = [
        problem(
            f"problem_{at}", (TOPICS[at % len(TOPICS)],), difficulty=("easy", "medium", "hard")[at % 7 % 3]
        )
        for at in range(problems)
    ]
    failures = [
        Finding(status="failed", reason="wrong_answer", check="test_water", detail="assert 18.0 == 0.0555"),
        Finding(status="failed", reason="wrong_answer", check="test_units", detail="assert 1000.0 == 1.0"),
        Finding(status="failed", reason="invented_api", missing="rdkit.Chem.MolToRDC"),
        Finding(status="failed", reason="missing_import", missing="np"),
        Finding(status="failed", reason="syntax", detail="SyntaxError: unexpected EOF"),
    ]

    def rows():
        for each in infos:
            ease = random.Random(each.name).betavariate(0.7, 0.7) + skill
            for context in contexts:
                for temperature in (0.05, 0.2, 0.5):
                    odds = ease - 0.25 * (context == "none") - 0.2 * temperature
                    for sample in range(k):
                        body = "".join(f"    x{n} = m / M * {chance.random()}\n" for n in range(20))
                        finding = (
                            Finding(status="passed") if chance.random() < odds else chance.choice(failures)
                        )
                        yield finding.model_dump() | {
                            "task_id": each.name,
                            "context": context,
                            "temperature": temperature,
                            "sample": sample,
                            "prompt": f"Complete this function.\n\n{each.statement}",
                            "reply": f"```python\n{body}```",
                            "program": each.statement.replace("    [insert]\n", body),
                            "prompt_tokens": 90,
                            "completion_tokens": 300,
                        }

    return write_run(path, infos, rows(), **info)
