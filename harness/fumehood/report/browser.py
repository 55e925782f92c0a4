"""The data behind the page's sample browser.

Samples go out in compressed batches as they are read, and the page unpacks a batch only to show one of its
samples. So neither this process nor the page ever holds the text of a whole run.
"""

import base64
import gzip
import json
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any

from fumehood.report import labels
from fumehood.report.answers import answers
from fumehood.report.blocks import counted
from fumehood.runs.records import Rating, Sample, Verdict
from fumehood.scores.ratings import QUALITY, pseudonyms
from fumehood.scores.tally import Ending, Tally, grouped
from fumehood.terminal import printable

MOST_SAMPLES = 10_000
MOST_FIGURE_BYTES = 20_000_000
_TEXT_BUDGET = 80_000_000  # characters, for one field of all samples
_LONGEST_TEXT = 100_000


class SampleBrowser:
    """Iterate `batches` first: it fills `rows`, `figures` and `omissions`."""

    batch_size = 100

    def __init__(self, tallies: Sequence[Tally]) -> None:
        self._tallies = tallies
        self._pseudonyms = pseudonyms(tallies)
        sizes = [size for tally in tallies for ended in tally.endings.values() for size in ended.values()]
        self._total = sum(sizes)
        self._quota = _largest_quota(sizes)
        self._longest = min(_LONGEST_TEXT, _TEXT_BUDGET // max(1, min(self._total, MOST_SAMPLES)))
        self._figure_bytes = 0
        self._figures_left_out: set[str] = set()
        self._figures: dict[str, tuple[Tally, Verdict]] = {}
        self.rows: list[str] = []

    def batches(self) -> Iterator[str]:
        details = islice(self._details(), MOST_SAMPLES)
        while batch := list(islice(details, self.batch_size)):
            yield base64.b64encode(gzip.compress(json.dumps(batch).encode(), 3, mtime=0)).decode()

    def figures(self) -> Iterator[tuple[str, str]]:
        for name, (tally, verdict) in self._figures.items():
            yield name, base64.b64encode(tally.run.figure(verdict) or b"").decode()

    def omissions(self) -> Iterator[str]:
        if (shown := len(self.rows)) < self._total:
            yield (
                f"The browser holds {shown:,} of {self._total:,} samples and leaves out "
                f"{self._total - shown:,}: it keeps up to {self._quota:,} for each problem and outcome. "
                "The scores use them all, and “fumehood report --csv” exports them all."
            )
        if waiting := sum(max(0, tally.samples - tally.verdicts) for tally in self._tallies):
            yield f"Left out for having no verdict yet: {counted(waiting, 'sample')}."
        if self._figures_left_out:
            yield f"Left out for size: {counted(len(self._figures_left_out), 'figure')}. See figures/."

    def _details(self) -> Iterator[dict[str, Any]]:
        for tally in self._tallies:
            ratings = grouped(tally.ratings, lambda rating: rating.key)
            for sample, verdict in answers(tally.run, self._chooser(tally)):
                if verdict:
                    self.rows.append(_row(tally, verdict))
                    yield self._detail(tally, sample, verdict, ratings.get(sample.key, []))

    def _chooser(self, tally: Tally) -> Callable[[Verdict], bool]:
        """Takes each group's quota at even steps, so that all contexts and temperatures are among them."""
        seen: Counter[tuple[str, Ending]] = Counter()

        def wanted(verdict: Verdict) -> bool:
            ending = verdict.status, verdict.reason
            size = tally.endings.get(verdict.task_id, Counter())[ending]
            place = seen[verdict.task_id, ending]
            seen[verdict.task_id, ending] += 1
            return place < size and place * self._quota % size < self._quota

        return wanted

    def _detail(
        self, tally: Tally, sample: Sample, verdict: Verdict, ratings: list[Rating]
    ) -> dict[str, Any]:
        prompt = f"{sample.prompt}[insert]{sample.suffix}" if sample.form == "infill" else sample.prompt
        facts = {"Missing name": verdict.missing, "Cut off by the token limit": sample.truncated and "yes"}
        shown = {name: value for name, value in facts.items() if value} | {
            name.replace("_", " ").capitalize(): value
            for name, value in verdict.facts.items()
            if isinstance(value, str | int | float)
        }
        texts = {
            "check": verdict.check,
            "detail": verdict.detail,
            "facts": "\n".join(f"{name}: {value}" for name, value in shown.items()),
            "prompt": prompt if sample.prompt else "",
            "statement": "" if sample.prompt else tally.problem(sample.task_id).statement,
            "reply": sample.reply,
            "program": verdict.program,
            "output": verdict.output,
            "ratings": "\n".join(map(self._rating_line, ratings)),
            "figure": self._keep_figure(tally, verdict),
        }
        return {name: self._shortened(text) for name, text in texts.items() if text}

    def _rating_line(self, rating: Rating) -> str:
        rater = self._pseudonyms[rating.rater]
        return f"{rater}: {QUALITY[rating.quality]} ({rating.difficulty}). {rating.comment}".strip()

    def _keep_figure(self, tally: Tally, verdict: Verdict) -> str:
        if verdict.figure and verdict.figure not in self._figures and (png := tally.run.figure(verdict)):
            if self._figure_bytes + len(png) > MOST_FIGURE_BYTES:
                self._figures_left_out.add(verdict.figure)
            else:
                self._figure_bytes += len(png)
                self._figures[verdict.figure] = tally, verdict
        return verdict.figure if verdict.figure in self._figures else ""

    def _shortened(self, text: str) -> str:
        if len(text) > self._longest:
            half = self._longest // 2
            gap = f"\n[… {len(text) - 2 * half:,} characters left out; the run folder has them …]\n"
            text = text[:half] + gap + text[-half:]
        return printable(text.replace("\r\n", "\n"))


def _largest_quota(sizes: Sequence[int]) -> int:
    """The most samples that every group may keep. Small groups stay whole, so rare failures are shown."""
    quotas = range(1, max(sizes, default=0) + 1)
    return max(1, bisect_right(quotas, MOST_SAMPLES, key=lambda quota: sum(min(n, quota) for n in sizes)))


def _row(tally: Tally, verdict: Verdict) -> str:
    """JSON that is safe inside a script element, in the order of FIELDS in report.js."""
    texts = [
        tally.label,
        labels.marked_if(verdict.task_id, tally.problem(verdict.task_id).self_reported),
        verdict.item,
        verdict.context,
        "" if verdict.temperature is None else labels.temperature_label(verdict.temperature),
        str(verdict.sample),
        verdict.status,
        labels.reason_label(verdict.reason) if verdict.reason else "",
    ]
    return json.dumps(list(map(printable, texts)), separators=(",", ":")).replace("<", "\\u003c")
