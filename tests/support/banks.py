"""Small banks of our own, in both formats, and runs of the entailment problem without a runner."""

import csv

from fumehood.problems.entailment.bank import COLUMNS
from fumehood.problems.entailment.problem import EntailmentProblem
from fumehood.problems.entailment.published import CLAIMS_FILE, VARIANTS_FILE
from fumehood.problems.options import ProblemOptions
from fumehood.runs.records import Sample, Verdict

PLAIN_FACT = "none - The claim is a fact."


def variants(proposition):
    return [f"{proposition.rstrip('.')} {tail}." for tail in ("on Mondays", "by magnetism", "above 900 K")]


def bank_rows(claims=10):
    """Two propositions for each claim."""
    return [
        [f"Salt {number} melts, and so it flows.", text, *variants(text)]
        for number in range(claims)
        for text in (f"Salt {number} can melt.", f"Molten salt {number} flows.")
    ]


def write_csv(path, rows, header=COLUMNS, encoding="utf-8", **dialect):
    with path.open("w", newline="", encoding=encoding) as file:
        csv.writer(file, **dialect).writerows([header, *rows])
    return path


def read_csv(path):
    with path.open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def write_authors_format(folder, edit=lambda rows: rows, **dialect):
    """With the quirks of the published files: stray quotes, corrected spelling, remarks, repeats, markers."""
    listed = [
        ("Brine conducts.", ["Brine holds ions. (Basic level assumption)", "Dissolved ions can mvoe about."]),
        ("Brine holds ions.", [PLAIN_FACT]),
        ("Brine freezes late.", ["Solutes lower a freezing point.", "Solutes lower a freezing point."]),
        (
            "Brine boils late.",
            ["Brine holds ions. (Basic level assumption)", "Solutes raise a boiling point."],
        ),
        ("Salt is white.", [PLAIN_FACT]),
    ]
    given = [
        "Brine holds ions.",
        "Dissolved ions can move about.",
        PLAIN_FACT,
        "Solutes lower a freezing point.",
        "Solutes raise a boiling point.",
    ]
    claims = [[f"1.{at}", claim, repr(dict(enumerate(own, 1)))] for at, (claim, own) in enumerate(listed)]
    rows = [
        [at, f"‘{text}'", *(["NA"] * 3 if text == PLAIN_FACT else variants(text))]
        for at, text in enumerate(given)
    ]
    header = ["", "factual_assumptions", *(f"incorrectness-level{level}" for level in (1, 2, 3))]
    folder.mkdir(exist_ok=True)
    write_csv(folder / CLAIMS_FILE, claims, ["node_id", "claim", "assumptions"], **dialect)
    write_csv(folder / VARIANTS_FILE, edit(rows), header, **dialect)
    return folder


def sample_of(prompt, reply, **fields):
    return Sample(
        task_id=prompt.task_id, item=prompt.item, form=prompt.form, reply=reply, facts=prompt.facts, **fields
    )


def verdict_of(sample, outcome):
    return Verdict(**sample.key._asdict(), **outcome.model_dump(exclude={"png"}))


def entailment_verdicts(answer=lambda prompt: prompt.reference, **options):
    problem = EntailmentProblem(ProblemOptions(**options))
    samples = (sample_of(prompt, answer(prompt)) for prompt in problem.prompts([], "chat"))
    return [verdict_of(sample, problem.read(sample)) for sample in samples]
