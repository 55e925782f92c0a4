"""A problem of nlcc-data. Its script shares a namespace with the answer, so both run in the candidate."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from fumehood.errors import InputError
from fumehood.grading.job import Job, Outcome
from fumehood.problems.code.problem import CodeProblem
from fumehood.problems.nlcc.contexts import TOPICS, for_infill
from fumehood.prompts.code import code_prompt
from fumehood.prompts.contexts import Context
from fumehood.prompts.program import assemble
from fumehood.prompts.prompt import Prompt, Style
from fumehood.runs.records import Sample

CHECKS = """\
def test_script_sets_a_true_result(candidate):
    assert candidate.run_nlcc_script() is True, "the problem's script did not set `result` to true"
"""

_DRIVER = """\
import os

import answer

SCRIPT = {script}


def run_nlcc_script():
    namespace = vars(answer)
    namespace["_FILE_DIR_"] = os.path.abspath("data")
    exec(compile(SCRIPT, "script.py", "exec"), namespace)
    return bool(namespace.get("result"))
"""
_EXHIBIT = "\n\ndef exhibit():\n    run_nlcc_script()\n"


def driver_for(script: str, as_exhibit: bool) -> str:
    """Without exhibit(), raters see whatever figure the answer or the script has left open."""
    return _DRIVER.format(script=ascii(script)) + (_EXHIBIT if as_exhibit else "")


@dataclass(kw_only=True)
class NlccProblem(CodeProblem):
    unmet_need: Outcome | None = None  # every sample's outcome, where the test cannot run

    def prompts(self, contexts: Sequence[Context], style: Style) -> Iterator[Prompt]:
        if style == "reference":
            raise InputError("nlcc-data has no reference answers, so the `reference` model cannot answer it.")
        for context in contexts:
            topic = for_infill(self.topic) if style == "infill" and context.infill != "never" else self.topic
            if not context.imports:  # what nlcc calls no context is its plain Python one
                topic, context = TOPICS["python"], replace(context, imports=True)
            yield code_prompt(self.info.name, self.info.statement, "", topic, context, style)

    def read(self, sample: Sample) -> Job | Outcome:
        if self.unmet_need:
            return self.unmet_need
        if sample.form == "solution" and sample.reply.strip():
            # The script uses the context's imports, which a whole program has no reason to repeat.
            return self.job(assemble("\n".join(self.topic.imports), sample.reply))
        return super().read(sample)
