"""What keeps the base general while it learns SGD: other corpora's spans, and an anchor."""

from collections.abc import Iterator, Sequence
from random import Random

import torch
from torch import Tensor, nn

from nlu.data.dialogs import Turn
from nlu.model.network import Network
from nlu.schema import Schema
from nlu.text.tokens import Tokenizer
from nlu.training.inputs.batches import Batch
from nlu.training.inputs.targets import UNKNOWN, ExampleMaker
from nlu.training.loss import Objective
from nlu.training.recipe import Schedule
from recipes.base import distil

BATCH_TOKENS = 192
TAG_WEIGHT = 0.15
ANCHOR_WEIGHT = 6.0


class BaseObjective(Objective):
    """Every step adds a small batch of general text, and one of a corpus with its own tags."""

    replayable = False

    def __init__(
        self,
        network: Network,
        schedule: Schedule,
        tokenizer: Tokenizer,
        texts: Sequence[str],
        corpora: Sequence[list[Turn]],
        device: torch.device,
    ) -> None:
        super().__init__(network, schedule)
        self._rng = Random(0)
        self._texts = distil.batches(
            texts, tokenizer, network.shape.vocabulary, BATCH_TOKENS, self._rng
        )
        self._anchor = distil.Anchor(device)
        schemas = [
            Schema(spans=[[name, ""] for name in sorted({s.name for t in turns for s in t.spans})])
            for turns in corpora
        ]
        self._tagged = [
            _tagged_batches(turns, ExampleMaker(tokenizer, schema), self._rng)
            for turns, schema in zip(corpora, schemas)
        ]
        size = 2 * network.config.task_lstm
        self.taggers = nn.ModuleList(nn.Linear(size, schema.tag_count) for schema in schemas)
        for weight in self.taggers.parameters():
            nn.init.zeros_(weight)  # So that they disturb nothing until they have learned.

    def forward(self, batch: Batch[Tensor]) -> Tensor:
        network, device = self.network, batch.lengths.device
        tokens = next(self._texts).to(device)
        distance = self._anchor.distance(tokens, network.encoder(tokens, None))

        corpus = self._rng.randrange(len(self._tagged))
        tokens, tags = (each.to(device) for each in next(self._tagged[corpus]))
        encoded = network.encode(tokens, None, tags.new_zeros(len(tags)))
        no_context = encoded.sentence.new_zeros(len(tags), network.context.size)
        assert network.parser.slot_lstm is not None
        vectors = network.parser.slot_lstm(network.joined(encoded, no_context), None)
        missed = nn.functional.cross_entropy(
            self.taggers[corpus](vectors).mT, tags, ignore_index=UNKNOWN, reduction="sum"
        )
        return super().forward(batch) + ANCHOR_WEIGHT * distance + TAG_WEIGHT * missed / len(tags)


def _tagged_batches(
    turns: list[Turn], maker: ExampleMaker, rng: Random
) -> Iterator[tuple[Tensor, Tensor]]:
    """Tokens, and each one's tag. A batch has texts of one length."""

    def rows() -> Iterator[Tensor]:
        while True:
            example = maker.steps([rng.choice(turns)])[0]
            tags = torch.full((len(example.chunk.tokens), 1), UNKNOWN)
            tags[example.chunk.word_starts, 0] = torch.tensor(example.tags)
            yield torch.cat([torch.from_numpy(example.chunk.tokens), tags], 1)

    return ((batch[..., :-1], batch[..., -1]) for batch in distil.by_length(rows(), BATCH_TOKENS))
