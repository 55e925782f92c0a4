"""Flags that several commands share, as dataclasses that `expand_flags` spreads into a signature."""

import inspect
import json
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from fumehood.errors import InputError, validated

if TYPE_CHECKING:
    from fumehood.models.base import ModelOptions
    from fumehood.problems.options import ProblemOptions
    from fumehood.sandbox.options import SandboxOptions


def expand_flags(command: Callable[..., None]) -> Callable[..., None]:
    signature = inspect.signature(command)
    annotations = {name: p.annotation for name, p in signature.parameters.items()}
    groups: dict[str, Any] = {name: kind for name, kind in annotations.items() if is_dataclass(kind)}
    parameters = [p for name, p in signature.parameters.items() if name not in groups]
    parameters += [p for group in groups.values() for p in inspect.signature(group).parameters.values()]

    @wraps(command)
    def expanded(**flags: Any) -> None:
        for name, group in groups.items():
            flags[name] = group(**{field.name: flags.pop(field.name) for field in fields(group)})
        command(**flags)

    keywords = [parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY) for parameter in parameters]
    expanded.__signature__ = signature.replace(parameters=keywords)  # type: ignore[attr-defined]
    expanded.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return expanded


def comma_list(text: str | None) -> tuple[str, ...] | None:
    parts = (part.strip() for part in (text or "").split(","))
    return tuple(dict.fromkeys(filter(None, parts))) or None


def flag(help_text: str, metavar: str | None = None, *names: str) -> Any:
    return Option(*names, help=help_text, metavar=metavar, show_default=False)


@dataclass
class SandboxFlags:
    backend: Annotated[
        str | None,
        flag(
            "auto takes Docker where an engine answers, else bubblewrap.",
            "auto|docker|bubblewrap",
            "--sandbox",
        ),
    ] = None
    workers: Annotated[int | None, flag("Samples graded at once. Default: one for each core.", "N")] = None
    fresh: Annotated[bool, flag("Start new sandboxes for every sample.", None, "--fresh")] = False
    runtime: Annotated[str | None, flag("A Docker runtime, such as runsc for gVisor.", "NAME")] = None
    cpu_seconds: Annotated[float | None, flag("CPU time for a sample. Default: 10.", "S")] = None
    wall_seconds: Annotated[
        float | None, flag("Wall time for a sample. Default: 3 times its CPU time.", "S")
    ] = None
    memory_mb: Annotated[int | None, flag("Memory over all its processes. Default: 2048.", "MB")] = None
    processes: Annotated[int | None, flag("Its processes and threads. Default: 64.", "N")] = None
    scratch_mb: Annotated[int | None, flag("The files that it writes. Default: 64.", "MB")] = None
    output_kb: Annotated[int | None, flag("What it prints. Default: 1024.", "KB")] = None
    result_mb: Annotated[int | None, flag("One result that it returns. Default: 16.", "MB")] = None

    def options(self, **more: object) -> "SandboxOptions":
        from fumehood.sandbox.options import Limits, SandboxOptions

        flags = dict(vars(self))
        limits = validated(Limits, **{name: flags.pop(name) for name in Limits.model_fields})
        return validated(SandboxOptions, **flags, **more, limits=limits)


@dataclass
class ClusterFlags:
    scheduler: Annotated[str | None, flag("Grade on the workers of this Dask scheduler.", "ADDRESS")] = None
    tls_ca_file: Annotated[Path | None, flag("The cluster's certificate authority.", "PEM")] = None
    tls_cert: Annotated[Path | None, flag("This client's certificate for the cluster.", "PEM")] = None
    tls_key: Annotated[Path | None, flag("That certificate's private key.", "PEM")] = None


@dataclass
class ModelFlags:
    top_k: Annotated[int | None, flag("Sample from the K likeliest tokens.", "K")] = None
    top_p: Annotated[float | None, flag("Sample from the likeliest tokens up to this share.", "P")] = None
    style: Annotated[
        str | None, flag("How to prompt. Default: as the model suits.", "chat|completion|infill")
    ] = None
    base_url: Annotated[str | None, flag("An OpenAI-compatible server.", "URL")] = None
    extra: Annotated[list[str] | None, flag("One more parameter for the server. Repeatable.", "KEY=JSON")] = (
        None
    )
    concurrency: Annotated[int | None, flag("Requests in flight. Default: 8.", "N")] = None
    batch_size: Annotated[int | None, flag("The most samples in one batch or request. Default: 16.", "N")] = (
        None
    )
    dtype: Annotated[str | None, flag("hf: the weights' type, such as bfloat16.", "TYPE")] = None
    revision: Annotated[str | None, flag("hf: a branch, tag or commit.", "REV")] = None
    trust_remote_code: Annotated[
        bool, flag("hf: run the repository's own code, outside any sandbox.", None, "--trust-remote-code")
    ] = False

    def options(self) -> "ModelOptions":
        from fumehood.models.base import ModelOptions

        return validated(ModelOptions, **{**vars(self), "extra": dict(map(_key_and_value, self.extra or []))})


def _key_and_value(text: str) -> tuple[str, object]:
    key, equals, value = text.partition("=")
    if not key or not equals:
        # Not quoted, since it may hold a credential.
        raise InputError("Write each --extra as KEY=VALUE, such as min_p=0.05.")
    try:
        return key, json.loads(value)
    except ValueError:
        return key, value  # a bare word, as in reasoning_effort=low


Suite = Annotated[Path | None, flag("A folder of problem folders, or a checkout of nlcc-data.", "DIR")]


@dataclass
class ProblemFlags:
    suite: Suite = None
    problems: Annotated[str | None, flag("Names or globs. Default: every code problem.", "GLOB,...")] = None
    topics: Annotated[str | None, flag("Only problems of these topics.", "A,B")] = None
    limit: Annotated[int | None, flag("At most so many molecules or claims.", "N")] = None
    data: Annotated[Path | None, flag("Entailment: a bank's folder or CSV, or `published`.", "PATH")] = None
    paraphrases: Annotated[Path | None, flag("Entailment: the bank's paraphrases.", "FILE")] = None
    experiments: Annotated[str | None, flag("Entailment: some of the 20 experiments.", "1,9")] = None
    option_counts: Annotated[
        str | None, flag("Entailment: options in an item. Default: 5,7,10,15.", "5,7")
    ] = None
    construction: Annotated[str | None, flag("Entailment: how wrong options are picked.", "paper|strict")] = (
        None
    )
    none_position: Annotated[str | None, flag("Entailment: where None stands.", "last|shuffled")] = None
    item_seed: Annotated[int | None, flag("Entailment: the seed that builds the items.", "N")] = None
    template: Annotated[Path | None, flag("Entailment: another wording of the question.", "FILE")] = None
    repair_model: Annotated[
        str | None, flag("Entailment: a model that repairs ill-formed replies.", "SPEC")
    ] = None
    repair_base_url: Annotated[str | None, flag("Entailment: that model's server.", "URL")] = None

    def options(self) -> "ProblemOptions":
        from fumehood.problems.options import ProblemOptions

        lists = ("problems", "topics", "experiments", "option_counts")
        return validated(
            ProblemOptions, **vars(self) | {name: comma_list(vars(self)[name]) for name in lists}
        )
