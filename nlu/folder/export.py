"""A trained network as the files of a model folder."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

import msgspec
import onnx
import safetensors.torch
from torch import Tensor

from nlu.folder import TOKENIZER, WEIGHTS
from nlu.folder.weights import quantized
from nlu.model.network import Network
from nlu.text.tokens import Tokenizer

# Bots differ only in their weights and in how many slots those have, so they share their graphs.
# `python -m recipes.base.graphs` traces them, and must be run when the network's code changes.
PREPARED = Path(__file__).parent / "graphs"


def export(
    network: Network, beside: Mapping[str, Tensor], tokenizer: Tokenizer, int8: bool
) -> dict[str, bytes]:
    """`beside` has the weights that decoding uses outside the network."""
    network = network.cpu().eval().requires_grad_(False)
    stored = quantized(network) if int8 else network.state_dict()
    everything = {name: weight.cpu().contiguous() for name, weight in {**stored, **beside}.items()}
    weights = safetensors.torch.save(everything)
    graphs = {
        path.name: onnx.load(path) for path in prepared_folder(network, stored).glob("*.onnx")
    }
    if not graphs:
        from nlu.folder.tracing import traced

        graphs = traced(network, stored)
    files = {WEIGHTS: weights, TOKENIZER: tokenizer.source.encode()}
    for name, model in graphs.items():
        _point_at_weights(model.graph, weights, dict(network.named_buffers()))
        files[name] = model.SerializeToString()
    return files


def prepared_folder(network: Network, stored: Mapping[str, Tensor]) -> Path:
    """Named by all that decides a graph's nodes."""
    kinds = sorted((name, str(weight.dtype)) for name, weight in stored.items())
    structure = [network.config, network.shape, network.schema.turn_size, kinds]
    return PREPARED / hashlib.sha256(msgspec.json.encode(structure)).hexdigest()[:12]


def _point_at_weights(graph: onnx.GraphProto, weights: bytes, buffers: dict[str, Tensor]) -> None:
    """Turns initializers into references to the safetensors file, so weights are stored once."""
    data_start = 8 + int.from_bytes(weights[:8], "little")
    header = json.loads(weights[8:data_start])
    for tensor in graph.initializer:
        name = tensor.name.removeprefix("network.")
        if entry := header.get(name):
            begin, end = entry["data_offsets"]
            tensor.dims[:], tensor.raw_data = entry["shape"], b""
            onnx.external_data_helper.set_external_data(
                tensor, WEIGHTS, data_start + begin, end - begin
            )
            tensor.ClearField("raw_data")
        elif name in buffers:
            tensor.CopyFrom(onnx.numpy_helper.from_array(buffers[name].numpy(), tensor.name))
