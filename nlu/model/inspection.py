"""Looks inside the context fusion encoder, as CaBERT-SLU's figure 2 does."""

from collections.abc import Sequence

import torch

from nlu.folder import ModelFolder
from nlu.folder.weights import load_network
from nlu.frames import SPEAKERS, Speaker


def turn_attention(folder: ModelFolder, turns: Sequence[tuple[str, Speaker]]) -> list[list[float]]:
    """The last layer's attention from each turn to each, averaged over heads."""
    network, tokenizer = load_network(folder), folder.tokenizer()
    sentences = [
        network.encode(
            torch.from_numpy(tokenizer.split(text)[1][0].tokens)[None],
            None,
            torch.tensor([SPEAKERS.index(speaker)]),
        ).sentence
        for text, speaker in turns
    ]
    weights = []
    softmax = network.context.fusion.layers[-1].get_submodule("attention.softmax")
    softmax.register_forward_hook(lambda _module, _inputs, output: weights.append(output))
    network.recall(torch.cat(sentences)[None])
    return weights[0][0].mean(0)[:, -len(turns) :].tolist()
