"""A network as ONNX graphs. This takes longer than all the rest of training a small bot."""

import copy
import logging
import warnings
from typing import Any

import onnx
import onnxscript
import torch
from torch import Tensor, nn

from nlu.folder import RECALL_GRAPH, STEP_GRAPH
from nlu.folder.onnx_layers import with_onnx_layers
from nlu.model.network import Network
from nlu.runtime.onnx import STEP_INPUTS, STEP_OUTPUTS
from nlu.text.tokens import token_width

OPSET = 20


class _Step(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, tokens: Tensor, speakers: Tensor, memory: Tensor) -> tuple[Tensor, ...]:
        *outputs, next_memory = self.network(tokens, None, speakers, memory)
        return *outputs, next_memory.clone()  # With no context, it would be the input itself.


class _Recall(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, sentences: Tensor) -> Tensor:
        return self.network.recall(sentences)


def traced(network: Network, stored: dict[str, Tensor]) -> dict[str, onnx.ModelProto]:
    """By file name. Each weight is an initializer, named `network.` and its own name."""
    network, config = copy.deepcopy(network), network.config
    with_onnx_layers(network, stored)
    tokens = torch.zeros(1, 5, token_width(config), dtype=torch.long)
    example = (tokens, torch.tensor([0]), network.blank_memory(1))
    graphs = {STEP_GRAPH: _graph(_Step(network), example, STEP_INPUTS, STEP_OUTPUTS)}
    if config.context_layers:
        sentences = torch.zeros(1, 3, config.context_size)
        graphs[RECALL_GRAPH] = _graph(_Recall(network), (sentences,), ["sentences"], ["cache"])
    return graphs


def _graph(
    module: nn.Module,
    example: tuple[Tensor, ...],
    inputs: list[str],
    outputs: list[str],
) -> onnx.ModelProto:
    """Exports for one dialog. The first input's second axis may have any length."""
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    shapes: list[Any] = [{1: torch.export.Dim.DYNAMIC}] + [None] * (len(example) - 1)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            module.eval(),
            example,
            input_names=inputs,
            output_names=outputs,
            dynamic_shapes=tuple(shapes),
            opset_version=OPSET,
            optimize=False,
            verbose=False,
        )
    assert program is not None
    # Simplified, but with no stored weight folded into the graph. ONNX Runtime does that on load.
    onnxscript.optimizer.fold_constants(program.model, should_fold=_unless_weights)
    onnxscript.optimizer.remove_unused_nodes(program.model)
    model = program.model_proto
    graph = model.graph
    del graph.value_info[:]
    for part in (model, graph, *graph.node, *graph.input, *graph.output):
        part.ClearField("metadata_props")  # Stack traces, with this machine's paths.
    for output in graph.output:  # Its width follows from the weights.
        output.type.tensor_type.shape.dim[-1].Clear()
    return model


def _unless_weights(node: onnxscript.ir.Node) -> bool | None:
    names = (value.name or "" for value in node.inputs if value is not None)
    return False if any(name.startswith("network.") for name in names) else None
