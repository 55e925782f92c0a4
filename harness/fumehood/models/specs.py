"""From the text of --model to a model. A kind's libraries are imported only when it is asked for."""

from fumehood.errors import InputError, require_extra, unknown_name
from fumehood.models.base import Model, ModelOptions
from fumehood.models.reference import ReferenceModel

_FORMS = "hf:REPO_OR_FOLDER, openai:NAME, openai-completions:NAME or reference"
_SERVER_OPTIONS = ("base_url", "extra")
_LOCAL_OPTIONS = ("dtype", "revision", "trust_remote_code")


def open_model(spec: str, options: ModelOptions | None = None) -> Model:
    options = options or ModelOptions()
    kind, colon, name = (part.strip() for part in spec.partition(":"))
    kind = kind.lower()
    if kind == "reference" and not name:
        return ReferenceModel()
    if kind == "hf" and name:
        _refuse(options, _SERVER_OPTIONS, kind)
        require_extra("hf", "torch", "transformers")
        from fumehood.models.local import LocalModel

        return LocalModel(name, options)
    if kind in ("openai", "openai-completions") and name:
        _refuse(options, _LOCAL_OPTIONS, kind)
        from fumehood.models.served import ServedModel

        return ServedModel(name, options, chat=kind == "openai")
    # A server's own names can hold a colon, as Ollama's do.
    if colon and name and not options.base_url:
        raise unknown_name("kind of model", kind, ["hf", "openai", "openai-completions", "reference"])
    likely = "openai" if options.base_url else "hf" if "/" in spec else ""
    hint = f" Did you mean {likely}:{spec[:200]}?" if likely else ""
    raise InputError(f"unknown model {spec[:80]!r}. A model is {_FORMS}.{hint}")


def _refuse(options: ModelOptions, names: tuple[str, ...], kind: str) -> None:
    for name in names:
        if getattr(options, name):
            cure = " For a model on a server, write openai:NAME." if kind == "hf" else ""
            raise InputError(f"--{name.replace('_', '-')} does not apply to {kind}: models.{cure}")
