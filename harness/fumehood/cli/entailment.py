"""`fumehood entailment`: building items, paraphrasing a bank, and drafting a new one."""

from pathlib import Path
from typing import Annotated, Any

import typer

from fumehood.cli.options import ModelFlags, comma_list, expand_flags
from fumehood.errors import validated

app = typer.Typer(help="Build entailment items, paraphrase a bank, or draft a new one.", no_args_is_help=True)

Data = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR|CSV|published",
        help="The folder of the authors' files, a bank of your own, or `published` to download the "
        "authors' files. By default, the bundled model-written bank.",
    ),
]
ModelSpec = Annotated[
    str, typer.Option("--model", metavar="SPEC", help="hf:REPO, openai:NAME or openai-completions:NAME.")
]
MaxTokens = Annotated[int, typer.Option(min=1, help="The token limit of each reply.")]


def _file(purpose: str) -> Any:
    return typer.Option(metavar="FILE", dir_okay=False, help=purpose)


@app.command()
def build(
    out: Annotated[Path, _file("Where the items go, as JSON Lines.")],
    data: Data = None,
    paraphrases: Annotated[Path | None, _file("A CSV made by `paraphrase`.")] = None,
    experiments: Annotated[str, typer.Option(metavar="1,9", help="By default, all that can be built.")] = "",
    option_counts: Annotated[str, typer.Option(metavar="5,15", help="Without None.")] = "5,7,10,15",
    construction: Annotated[
        str, typer.Option(metavar="paper|strict", help="strict: no proposition beside its own variant.")
    ] = "paper",
    none_position: Annotated[str, typer.Option(metavar="last|shuffled", help="Where None goes.")] = "last",
    seed: Annotated[
        int, typer.Option("--seed", "--item-seed", help="The same seed gives the same bytes.")
    ] = 0,
    limit: Annotated[int | None, typer.Option(min=1, help="Only the first so many claims.")] = None,
) -> None:
    """Write the items that `eval --problems ionic_liquids` would ask."""
    from fumehood.problems.entailment.items import write_items
    from fumehood.problems.entailment.sources import load_bank, load_items
    from fumehood.problems.options import ProblemOptions
    from fumehood.terminal import say

    options = validated(
        ProblemOptions,
        data=data,
        paraphrases=paraphrases,
        experiments=comma_list(experiments),
        option_counts=comma_list(option_counts),
        construction=construction,
        none_position=none_position,
        item_seed=seed,
        limit=limit,
    )
    bank = load_bank(data)
    say(f"{bank.name}: {bank}.")
    items = load_items(bank, options)
    write_items(out, items)
    say(f"Wrote {len(items):,} items to {out}. Experiments: {len({item.experiment for item in items})}.")


@app.command()
@expand_flags
def paraphrase(
    spec: ModelSpec,
    model_flags: ModelFlags,
    out: Annotated[Path, _file("The CSV of paraphrases. If it exists, what it lacks is added.")],
    data: Data = None,
    max_tokens: MaxTokens = 512,
) -> None:
    """Have a model paraphrase every proposition and false variant of a bank, greedily."""
    from contextlib import closing

    from fumehood.models.specs import open_model
    from fumehood.problems.entailment.paraphrases import make_paraphrases, read_paraphrases
    from fumehood.problems.entailment.sources import load_bank
    from fumehood.terminal import say

    bank = load_bank(data)
    say(f"{bank.name}: {bank}.")
    with closing(open_model(spec, model_flags.options())) as model:
        make_paraphrases(bank, spec, model, out, max_tokens)
    say(f"{out} holds {len(bank.statements):,} statements, paraphrased by {read_paraphrases(out, bank)[1]}.")
    say("Check that the false variants are still false, then give the file to --paraphrases.")


@app.command()
@expand_flags
def draft(
    spec: ModelSpec,
    model_flags: ModelFlags,
    claims: Annotated[Path, _file("A text file with one claim a line, or a CSV with a `claim` column.")],
    out: Annotated[Path, _file("The CSV for an expert to complete. It must not exist.")],
    similarity: Annotated[
        float, typer.Option(min=0, max=1, help="The least cosine similarity within a group.")
    ] = 0.9,
    embedding_model: Annotated[
        str, typer.Option(metavar="REPO_OR_FOLDER", help="The model that measures similarity.")
    ] = "sentence-transformers/all-MiniLM-L6-v2",
    max_tokens: MaxTokens = 512,
) -> None:
    """Have a model propose each claim's propositions, and group the equivalent ones."""
    from contextlib import closing

    from fumehood.models.specs import open_model
    from fumehood.problems.entailment.draft import read_claims, refuse_to_overwrite, write_draft
    from fumehood.problems.entailment.embeddings import Embedder
    from fumehood.terminal import say

    texts = read_claims(claims)
    refuse_to_overwrite(out)
    with closing(open_model(spec, model_flags.options())) as model:
        say(write_draft(texts, spec, model, Embedder(embedding_model), similarity, max_tokens, out))
    say(f"Wrote {out}. Correct its propositions, add three false variants to each, then give it to --data.")
