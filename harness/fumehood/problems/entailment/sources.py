"""From a user's options to the items of a run: which bank, which paraphrases, which experiments."""

from dataclasses import replace
from pathlib import Path

from fumehood.errors import InputError
from fumehood.problems.entailment import published
from fumehood.problems.entailment.bank import Bank, read_bank
from fumehood.problems.entailment.experiments import EXPERIMENTS, OPTION_COUNTS
from fumehood.problems.entailment.items import Item, build_items
from fumehood.problems.entailment.paraphrases import read_paraphrases
from fumehood.problems.options import ProblemOptions
from fumehood.terminal import note

BUNDLED = Path(__file__).parent / "bundled"
BUNDLED_NAME = "bundled model-written bank"
MAX_OPTIONS = 50


def load_bank(data: Path | None) -> Bank:
    if data is None:
        return replace(read_bank(BUNDLED / "bank.csv"), name=BUNDLED_NAME)
    if data == Path("published") and not data.exists():
        data = published.download()
    elif data.name in published.SHA256 and data.is_file():
        data = data.parent
    if not data.is_dir():
        bank = read_bank(data)
    elif any((data / name).exists() for name in published.SHA256):
        bank = published.read_published(data)
    else:
        raise InputError(
            f"{data} does not hold the authors' files, {' and '.join(published.SHA256)}. "
            "For a bank of your own, give --data the CSV itself."
        )
    # A file's name says little about its content, which may be edited between runs.
    return (
        bank
        if bank.name == published.PUBLISHED_NAME
        else replace(bank, name=f"{bank.name} ({bank.digest[:8]})")
    )


def load_items(bank: Bank, options: ProblemOptions) -> list[Item]:
    if unknown := [number for number in options.experiments if number not in EXPERIMENTS]:
        raise InputError(f"There is no experiment {unknown[0]}. They are numbered 1 to {len(EXPERIMENTS)}.")
    counts = sorted(set(options.option_counts or OPTION_COUNTS))
    if counts[0] < 1 or counts[-1] > MAX_OPTIONS:
        raise InputError(f"--option-counts must be between 1 and {MAX_OPTIONS}.")

    experiments = [EXPERIMENTS[number] for number in sorted(set(options.experiments or EXPERIMENTS))]
    needy = [experiment for experiment in experiments if experiment.needs_paraphrases]
    file = options.paraphrases or (BUNDLED / "paraphrases.csv" if options.data is None else None)
    paraphrases: dict[str, str] = {}
    if needy and file:
        paraphrases, makers = read_paraphrases(file, bank)
        if options.paraphrases:
            bank = replace(bank, name=f"{bank.name}, paraphrased by {makers}")
    elif needy:
        cure = (
            "Make them with `fumehood entailment paraphrase --data DATA --model MODEL "
            "--out paraphrases.csv`, then add `--paraphrases paraphrases.csv`."
        )
        if options.experiments:
            raise InputError(f"Experiment {needy[0].id} needs paraphrases. {cure}")
        note(f"{len(needy)} of the {len(experiments)} experiments need paraphrases and are left out. {cure}")
        experiments = [experiment for experiment in experiments if experiment not in needy]
    return list(build_items(bank, paraphrases, experiments, counts, options))
