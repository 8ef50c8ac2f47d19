"""What keeps the base general while it learns SGD: an anchor, other spans and other bots."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor, nn

from nlu.data.dialogs import Turn
from nlu.model.layers import mean_vector
from nlu.model.network import Encoded, Network
from nlu.schema import OUTSIDE
from nlu.text.tokens import Tokenizer
from nlu.training.inputs.batches import Batch
from nlu.training.inputs.targets import UNKNOWN, ExampleMaker
from nlu.training.loss import Objective
from nlu.training.recipe import Schedule
from recipes.base import distil, episodes

BATCH_TOKENS = 192
ANCHOR_WEIGHT = 4.0
TAG_WEIGHT = 0.15
INTENT_WEIGHT = 0.4
SLOT_WEIGHT = 0.3
VALUE_WEIGHT = 0.8
TAGGED_SHARE = 0.3  # Of the steps. The others have an episode.


class SideData(NamedTuple):
    texts: Sequence[str]
    tagged: Sequence[list[Turn]]  # Corpora with spans.
    bots: Sequence[list[Turn]]


class BaseObjective(Objective):
    """Every step adds a small batch of general text, and one of a tagged corpus or of a bot."""

    replayable = False

    def __init__(
        self,
        network: Network,
        schedule: Schedule,
        tokenizer: Tokenizer,
        data: SideData,
        device: torch.device,
    ) -> None:
        super().__init__(network, schedule)
        self._rng, self._device = Random(schedule.seed), device
        self._texts = distil.batches(
            data.texts, tokenizer, network.shape.vocabulary, BATCH_TOKENS, self._rng
        )
        self._anchor = distil.Anchor(device)
        self._episodes = episodes.episodes(data.bots, tokenizer, self._rng)
        schemas = [*map(episodes.tag_schema, data.tagged)]
        self._tagged = [
            _tagged_batches(turns, ExampleMaker(tokenizer, schema), self._rng)
            for turns, schema in zip(data.tagged, schemas)
        ]
        size = 2 * network.config.task_lstm
        self.taggers = nn.ModuleList(nn.Linear(size, schema.tag_count) for schema in schemas)
        for weight in self.taggers.parameters():
            nn.init.zeros_(weight)  # So that they disturb nothing until they have learned.

    def forward(self, batch: Batch[Tensor]) -> Tensor:
        tokens = next(self._texts).to(self._device)
        distance = self._anchor.distance(tokens, self.network.encoder(tokens, None))
        side = self._tag_loss() if self._rng.random() < TAGGED_SHARE else self._episode_loss()
        return super().forward(batch) + ANCHOR_WEIGHT * distance + side

    def _tag_loss(self) -> Tensor:
        corpus = self._rng.randrange(len(self._tagged))
        tokens, tags = (each.to(self._device) for each in next(self._tagged[corpus]))
        logits = self.taggers[corpus](self._read(tokens, None)[1])
        missed = nn.functional.cross_entropy(logits.mT, tags, ignore_index=UNKNOWN, reduction="sum")
        return TAG_WEIGHT * missed / len(tags)

    def _episode_loss(self) -> Tensor:
        episode = episodes.Episode(*(each.to(self._device) for each in next(self._episodes)))
        encoded, tagger_vectors = self._read(episode.tokens, episode.mask)
        intents = episodes.intent_loss(episode, mean_vector(encoded.tokens, episode.mask))
        slots = episodes.slot_loss(episode, tagger_vectors)
        values = self._value_loss(episode.tags, tagger_vectors)
        return INTENT_WEIGHT * intents + SLOT_WEIGHT * slots + VALUE_WEIGHT * values

    def _value_loss(self, tags: Tensor, vectors: Tensor) -> Tensor:
        """A bot's tagger starts as the mean of the base's tags, so that must find any value."""
        parser = self.network.parser
        assert parser.shared_tags is not None
        rows = parser.tags.weight[:, : vectors.shape[-1]]
        logits = vectors @ torch.stack([rows[0], rows[1::2].mean(0), rows[2::2].mean(0)]).T
        logits = logits + nn.functional.pad(parser.shared_tags.value(vectors), (1, 0))
        sides = torch.where(tags > OUTSIDE, 2 - tags % 2, tags)
        missed = nn.functional.cross_entropy(
            logits.mT, sides, ignore_index=UNKNOWN, reduction="sum"
        )
        return missed / (sides != UNKNOWN).sum().clamp(min=1)

    def _read(self, tokens: Tensor, mask: Tensor | None) -> tuple[Encoded, Tensor]:
        """As a bot reads a turn, with no context. Also returns the slot BiLSTM's vectors."""
        network = self.network
        encoded = network.encode(tokens, mask, tokens.new_zeros(len(tokens)).long())
        no_context = encoded.sentence.new_zeros(len(tokens), network.context.size)
        assert network.parser.slot_lstm is not None
        return encoded, network.parser.slot_lstm(network.joined(encoded, no_context), mask)


def _tagged_batches(
    turns: list[Turn], maker: ExampleMaker, rng: Random
) -> Iterator[tuple[Tensor, Tensor]]:
    """Tokens, and each one's tag. A batch has texts of one length."""

    def rows() -> Iterator[Tensor]:
        while True:
            yield episodes.tagged_rows(rng.choice(turns), maker)

    return ((batch[..., :-1], batch[..., -1]) for batch in distil.by_length(rows(), BATCH_TOKENS))
