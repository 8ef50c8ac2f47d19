"""Narrows an encoder to the neurons and heads that some texts use most.

What reads them is then refitted by least squares, to give about what the whole gave.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import torch
from torch import Tensor

from nlu.model.architecture import Architecture
from nlu.model.bert import Bert
from nlu.text.tokens import Tokenizer
from nlu.training.initialization.encoders import EncoderSource

RIDGE = 0.01


def with_fewer_neurons(
    source: EncoderSource, config: Architecture, texts: Sequence[str], keep: int
) -> EncoderSource:
    """Leaves `keep` in each feed-forward block."""
    weights = dict(source.weights)
    for layer, inputs in _inputs_of("contract", source, config, texts).items():
        kept = _effects(inputs, weights[f"{layer}.contract.weight"]).topk(keep).indices
        _narrow(weights, f"{layer}.expand", kept, f"{layer}.contract", kept, inputs)
    return EncoderSource(source.tokenizer, replace(source.shape, feed_forward=keep), weights)


def with_fewer_heads(
    source: EncoderSource, config: Architecture, texts: Sequence[str], keep: int
) -> EncoderSource:
    weights, shape = dict(source.weights), source.shape
    places = torch.arange(3 * shape.attention_size).view(3, shape.heads, -1)
    for layer, inputs in _inputs_of("attention_out", source, config, texts).items():
        reader = f"{layer}.attention_out"
        effects = _effects(inputs, weights[f"{reader}.weight"]).view(shape.heads, -1).norm(dim=1)
        kept = places[:, effects.topk(keep).indices].flatten(1)
        _narrow(weights, f"{layer}.query_key_value", kept.flatten(), reader, kept[0], inputs)
    narrower = replace(shape, heads=keep, head_size=places.shape[-1])
    return EncoderSource(source.tokenizer, narrower, weights)


@torch.no_grad()
def _inputs_of(
    part: str, source: EncoderSource, config: Architecture, texts: Sequence[str]
) -> dict[str, Tensor]:
    """For each layer, a row for each token."""
    encoder, tokenizer = Bert(source.shape, config, 0.0).eval(), Tokenizer(source.tokenizer, config)
    encoder.load_state_dict(source.weights)
    inputs: dict[str, list[Tensor]] = defaultdict(list)
    for index, layer in enumerate(encoder.layers):
        layer.get_submodule(part).register_forward_pre_hook(
            lambda _, given, rows=inputs[f"layers.{index}"]: rows.append(given[0][0])
        )
    for text in texts:
        encoder(torch.from_numpy(tokenizer.split(text)[1][0].tokens)[None], None)
    return {layer: torch.cat(rows) for layer, rows in inputs.items()}


def _effects(inputs: Tensor, weight: Tensor) -> Tensor:
    """How far each input moves a linear layer's output."""
    effects: Tensor = inputs.std(0) * weight.norm(dim=0)
    return effects


def _narrow(
    weights: dict[str, Tensor],
    writer: str,
    rows: Tensor,
    reader: str,
    columns: Tensor,
    inputs: Tensor,
) -> None:
    for part in ("weight", "bias"):
        weights[f"{writer}.{part}"] = weights[f"{writer}.{part}"][rows]
    whole, mean = weights[f"{reader}.weight"], inputs.mean(0)
    centred = inputs - mean
    x = centred[:, columns]
    lost, gram = centred @ whole.T - x @ whole[:, columns].T, x.T @ x
    ridge = RIDGE * gram.diagonal().mean() * torch.eye(len(columns))
    refitted = whole[:, columns] + torch.linalg.solve(gram + ridge, x.T @ lost).T
    weights[f"{reader}.weight"] = refitted
    weights[f"{reader}.bias"] = weights[f"{reader}.bias"] + whole @ mean - refitted @ mean[columns]
