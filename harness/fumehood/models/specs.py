"""From the text of --model to a model."""

from fumehood.errors import unknown_name
from fumehood.models.base import Model, ModelOptions
from fumehood.models.reference import ReferenceModel


def open_model(spec: str, options: ModelOptions | None = None) -> Model:
    if spec == "reference":
        return ReferenceModel()
    raise unknown_name("model", spec, ["reference"])
