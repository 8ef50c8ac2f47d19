"""Between a network's parameters and the stored weights, which every backend shares."""

import torch
from torch import Tensor, nn

from nlu.folder import ModelFolder
from nlu.model.network import Network

SMALLEST_QUANTIZED = 16_384
# Seven bits: without VNNI, x86 sums pairs of products in 16 bits, which eight would overflow.
LINEAR_RANGE = 63
EMBEDDING_RANGE = 127


def quantized(network: Network) -> dict[str, Tensor]:
    """The state with each large matrix as int8, beside a scale for each of its rows."""
    state = network.state_dict()
    for name, module in network.named_modules():
        if (
            isinstance(module, nn.Linear | nn.Embedding)
            and module.weight.numel() >= SMALLEST_QUANTIZED
        ):
            weight = module.weight.detach()
            limit = LINEAR_RANGE if isinstance(module, nn.Linear) else EMBEDDING_RANGE
            scale = weight.abs().amax(1).clamp(min=1e-8) / limit
            state[f"{name}.weight"] = (weight / scale[:, None]).round().to(torch.int8)
            state[f"{name}.scale"] = scale
    return state


def float_weights(folder: ModelFolder) -> dict[str, Tensor]:
    state = {name: torch.tensor(array) for name, array in folder.weights().items()}
    for name in [name for name in state if name.endswith(".scale")]:
        weight = name.removesuffix("scale") + "weight"
        state[weight] = state[weight] * state.pop(name)[:, None]
    return state


def load_network(folder: ModelFolder) -> Network:
    manifest = folder.manifest
    network = Network(manifest.architecture, manifest.encoder, manifest.schema)
    network.load_state_dict(
        {
            name: weight
            for name, weight in float_weights(folder).items()
            if not name.startswith(("crf.", "requests.", "questions."))
        }
    )
    return network.eval().requires_grad_(False)
