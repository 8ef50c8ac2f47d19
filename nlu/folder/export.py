"""A trained network as the files of a model folder."""

import copy
import json
import logging
import warnings
from typing import Any

import onnx
import onnxscript
import safetensors.torch
import torch
from torch import Tensor, nn

from nlu.folder import RECALL_GRAPH, STEP_GRAPH, TOKENIZER, WEIGHTS
from nlu.folder.onnx_layers import with_onnx_layers
from nlu.folder.weights import quantized
from nlu.model.network import Network
from nlu.runtime.onnx import STEP_INPUTS, STEP_OUTPUTS
from nlu.text.tokens import Tokenizer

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


def export(network: Network, crf: nn.Module, tokenizer: Tokenizer, int8: bool) -> dict[str, bytes]:
    network = copy.deepcopy(network).cpu().eval().requires_grad_(False)
    stored = quantized(network) if int8 else network.state_dict()
    stored |= {name: weight.cpu() for name, weight in crf.state_dict(prefix="crf.").items()}
    weights = safetensors.torch.save({name: weight.contiguous() for name, weight in stored.items()})
    files = {WEIGHTS: weights, TOKENIZER: tokenizer.source.encode()}

    with_onnx_layers(network, stored)
    config = network.config
    tokens = torch.from_numpy(tokenizer.split("a b c")[1][0].tokens)[None]
    example = (tokens, torch.tensor([0]), network.blank_memory(1))
    files[STEP_GRAPH] = _graph(_Step(network), example, STEP_INPUTS, STEP_OUTPUTS, weights)
    if config.context_layers:
        sentences = torch.zeros(1, 3, config.context_size)
        files[RECALL_GRAPH] = _graph(
            _Recall(network), (sentences,), ["sentences"], ["cache"], weights
        )
    return files


def _graph(
    module: nn.Module,
    example: tuple[Tensor, ...],
    inputs: list[str],
    outputs: list[str],
    weights: bytes,
) -> bytes:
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
    for part in (model, graph, *graph.node, *graph.input, *graph.output, *graph.value_info):
        part.ClearField("metadata_props")  # Stack traces, with this machine's paths.
    _point_at_weights(graph, weights)
    content: bytes = model.SerializeToString()
    return content


def _unless_weights(node: onnxscript.ir.Node) -> bool | None:
    names = (value.name or "" for value in node.inputs if value is not None)
    return False if any(name.startswith("network.") for name in names) else None


def _point_at_weights(graph: onnx.GraphProto, weights: bytes) -> None:
    """Turns initializers into references to the safetensors file, so weights are stored once."""
    data_start = 8 + int.from_bytes(weights[:8], "little")
    header = json.loads(weights[8:data_start])
    for tensor in graph.initializer:
        if entry := header.get(tensor.name.removeprefix("network.")):
            begin, end = entry["data_offsets"]
            onnx.external_data_helper.set_external_data(
                tensor, WEIGHTS, data_start + begin, end - begin
            )
            tensor.ClearField("raw_data")
