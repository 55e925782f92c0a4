"""Making a small model quick on a CPU, beside the sandboxes."""

import os
from functools import partial
from typing import Any

import torch

from fumehood.machine import usable_cores

_MOST_PACKED = 1_000_000_000  # parameters; the packed copy doubles a model's memory
_USUAL_ROWS = 8


def tune_for_cpu(network: Any) -> None:
    if "OMP_NUM_THREADS" not in os.environ:
        # Threads wait on each other, so one that shares its core with grading holds up all.
        torch.set_num_threads(max(1, min(torch.get_num_threads(), usable_cores() - 1)))
    can_pack = hasattr(torch.ops.mkldnn, "_reorder_linear_weight") and network.dtype == torch.float32
    if can_pack and network.num_parameters() <= _MOST_PACKED:
        # With a few rows, the usual product spends most of its time laying the weights out again.
        for layer in network.modules():
            if type(layer) is torch.nn.Linear and layer.weight.dtype == torch.float32:
                packed = torch.ops.mkldnn._reorder_linear_weight(layer.weight.detach(), _USUAL_ROWS)
                layer.forward = partial(_packed_linear, packed, layer.bias)  # type: ignore[method-assign]


def _packed_linear(weight: torch.Tensor, bias: torch.Tensor | None, rows: torch.Tensor) -> Any:
    return torch.ops.mkldnn._linear_pointwise(rows, weight, bias, "none", [], "")
