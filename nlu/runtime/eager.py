"""The reference backend: the training code itself, in float32, on the stored weights."""

from collections.abc import Sequence

import numpy as np
import torch
from torch.nn.utils.rnn import pad_sequence

from nlu.model.network import Network
from nlu.runtime.backend import Step, Stepped
from nlu.understand.evidence import Floats, Scores


class EagerBackend:
    name = "torch"
    max_batch = 16

    def __init__(self, network: Network) -> None:
        self._network, self._device = network, network.speakers.device

    @torch.inference_mode()
    def step(self, steps: Sequence[Step]) -> list[Stepped]:
        tokens = pad_sequence([torch.from_numpy(step.tokens) for step in steps], batch_first=True)
        lengths = [len(step.tokens) for step in steps]
        mask = torch.arange(tokens.shape[1]) < torch.tensor(lengths)[:, None]
        speakers = torch.tensor([step.speaker for step in steps])
        memories = torch.from_numpy(np.stack([step.memory for step in steps]))
        outputs = self._network(*(x.to(self._device) for x in (tokens, mask, speakers, memories)))
        state_size = self._network.config.state_size
        return [
            Stepped(Scores(turn, scores[:length]), sentence, memory[:state_size], memory.copy())
            for length, turn, scores, sentence, memory in zip(
                lengths, *(x.cpu().numpy() for x in outputs)
            )
        ]

    @torch.inference_mode()
    def recall(self, sentences: Floats) -> Floats:
        return (
            self._network.recall(torch.tensor(sentences, device=self._device)[None])[0]
            .cpu()
            .numpy()
        )

    def adopt(self, memory: Floats) -> Floats:
        return memory
