"""The 20 experiments of the paper's Table 1."""

from dataclasses import dataclass

OPTION_COUNTS = (5, 7, 10, 15)
GROUPS = {
    0: "random wrong options",
    1: "only wrong options",
    2: "false variants",
    3: "right options paraphrased",
    4: "wrong options paraphrased",
    5: "all options paraphrased",
}


@dataclass(frozen=True)
class Experiment:
    id: int
    group: int
    right: str  # the right options are "orig"inal, "para"phrased, or there are "none"
    level: int | None  # of the false variants; None where the wrong options are random propositions
    wrong_paraphrased: bool = False

    @property
    def name(self) -> str:
        wrong = f"level{self.level}" if self.level else "random"
        return f"{self.right}+{wrong}{'-para' if self.wrong_paraphrased else ''}"

    @property
    def needs_paraphrases(self) -> bool:
        return self.right == "para" or self.wrong_paraphrased


def _table() -> dict[int, Experiment]:
    experiments = [Experiment(1, 0, "orig", None), Experiment(2, 0, "para", None)]
    for group, right, wrong_paraphrased in [
        (1, "none", False),
        (1, "none", True),
        (2, "orig", False),
        (3, "para", False),
        (4, "orig", True),
        (5, "para", True),
    ]:
        for level in (1, 2, 3):
            experiments.append(Experiment(len(experiments) + 1, group, right, level, wrong_paraphrased))
    return {experiment.id: experiment for experiment in experiments}


EXPERIMENTS = _table()


def unparaphrased(experiment: Experiment) -> Experiment:
    """The experiment that offers the same options in their original words."""
    right = "none" if experiment.right == "none" else "orig"
    return next(
        other
        for other in EXPERIMENTS.values()
        if (other.right, other.level, other.wrong_paraphrased) == (right, experiment.level, False)
    )
