"""What a reader must know of a run before any table."""

from fumehood.report.blocks import counted
from fumehood.report.labels import marked, reason_label
from fumehood.runs.records import Reason
from fumehood.scores.estimate import Estimate
from fumehood.scores.intervals import mean_share
from fumehood.scores.measures import (
    accuracy,
    by_problem,
    mean_pass_at_k,
    passed_and_graded,
    solved_over_topics,
    usual_k,
)
from fumehood.scores.tally import Tally


def score(tally: Tally) -> Estimate | None:
    return accuracy(tally.headline)


def score_name(tally: Tally) -> str:
    return marked("Accuracy per sample", tally.headline)


def other_measures(tally: Tally) -> list[tuple[str, Estimate | None]]:
    """Those that look at a cell's samples together."""
    cells = tally.headline
    if (k := usual_k(cells)) < 2:
        return []
    samples = k if all(cell.graded in (0, k) for cell in cells) else "its samples"
    return [
        (marked(f"pass@{k}", cells), mean_pass_at_k(cells, k)),
        (marked(f"Solved by any of {samples}, topic mean", cells), solved_over_topics(cells)),
    ]


def question_scores(tally: Tally) -> dict[str, Estimate | None]:
    """For each problem that is not code, the share of answers that are wholly right."""
    return {
        name: mean_share(
            (passed / graded for passed, graded in counts.values()), (graded for _, graded in counts.values())
        )
        for name, counts in sorted(tally.questions.items())
    }


def basis(tally: Tally) -> str:
    passed, graded = passed_and_graded(tally.headline)
    problems = counted(len(by_problem(tally.headline)), "problem")
    translated = any(cell.problem.translation_of for cell in tally.cells)
    aside = " Translations are scored apart." if translated and tally.headline is not tally.cells else ""
    return f"{passed:,} of {counted(graded, 'graded sample')} passed, on {problems}.{aside}"


def unfinished(tally: Tally) -> str:
    """A warning, or nothing for a finished run."""
    info = tally.run.info
    if info.finished and tally.verdicts >= tally.samples:
        return ""
    planned = counted(max(info.planned, tally.samples), "sample")
    if not tally.verdicts:
        return f"Unfinished run: of {planned}, {tally.samples:,} generated and none graded yet."
    return (
        f"Unfinished run: of {planned}, {tally.samples:,} generated and {tally.verdicts:,} with a verdict. "
        "The scores cover only those with a verdict."
    )


def remarks(tally: Tally) -> list[tuple[str, str]]:
    """What the score leaves out, and what it cost."""
    found = []
    if ungraded := tally.reasons("ungraded", tally.endings):
        reasons = ", ".join(f"{reason_label(reason)} {count:,}" for reason, count in ungraded.most_common())
        found.append(("Ungraded", f"{counted(ungraded.total(), 'sample')}, in no score ({reasons})"))
    if cut := tally.reasons("failed", tally.endings)[Reason.TRUNCATION]:
        found.append(
            ("Cut short", f"{counted(cut, 'sample')} failed at the token limit, which --max-tokens sets")
        )
    if contexts := tally.run.info.not_applicable:
        found.append(("Contexts not applicable", ", ".join(contexts)))
    if tally.prompt_tokens or tally.completion_tokens:
        found.append(("Tokens", f"{tally.prompt_tokens:,} prompt, {tally.completion_tokens:,} completion"))
    return found
