"""Trains on an encoder that does not change, so a turn's vectors can be worked out ahead."""

from collections import defaultdict
from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from nlu.model.architecture import EXPECTED_SLOTS
from nlu.model.network import Encoded, Network
from nlu.training.inputs.batches import Batch, Numbers
from nlu.training.loss import Objective
from nlu.training.recipe import Schedule

TOKENS_AT_ONCE = 2048


class FrozenObjective(Objective):
    """Encodes a shard's distinct texts at once, which saves padding and repeats."""

    replayable = False

    def __init__(self, network: Network, schedule: Schedule) -> None:
        super().__init__(network, schedule)
        self._vectors: dict[bytes, Tensor] = {}  # Each is [tokens, 2 layers, size].

    @torch.no_grad()
    def prepare(self, shard: Sequence[Batch[Numbers]]) -> None:
        texts = {
            self._key(row[:length]): row[:length]
            for batch in shard
            for row, length in zip((row for run in batch.tokens for row in run), batch.lengths)
        }
        self._vectors = {key: self._vectors[key] for key in texts if key in self._vectors}
        by_length = defaultdict(list)
        for key, row in texts.items():
            if key not in self._vectors:
                by_length[len(row)].append(key)
        encoder, device = self.network.encoder.train(), self.network.speakers.device
        for keys in by_length.values():
            rows = torch.stack([torch.from_numpy(texts[key]) for key in keys]).to(device)
            runs = rows.split(TOKENS_AT_ONCE // max(rows.shape[1], 1))
            vectors = (each for run in runs for each in torch.stack(encoder.read(run, None), 2))
            self._vectors.update(zip(keys, vectors))

    def encode(self, tokens: Tensor, mask: Tensor, speakers: Tensor) -> Encoded:
        rows = zip(tokens.cpu().numpy(), mask.sum(1).tolist())
        found = [self._vectors[self._key(row[:length])] for row, length in rows]
        widest = found[0].new_zeros(tokens.shape[1], *found[0].shape[1:])
        early, last = pad_sequence([*found, widest], batch_first=True)[:-1].unbind(2)
        return self.network.pool(early.contiguous(), last.contiguous(), tokens, mask, speakers)

    def _key(self, row: Numbers) -> bytes:
        """The encoder does not read the expected slots."""
        return (row[:, :-EXPECTED_SLOTS] if self.network.config.hint_layer else row).tobytes()
