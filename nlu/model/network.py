"""Both papers as one network: encode a turn once, fuse it with the past, parse it."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from nlu.frames import SPEAKERS
from nlu.model.architecture import EXPECTED_SLOTS, WORD_BILSTM, Architecture, EncoderShape
from nlu.model.bert import Bert
from nlu.model.context import Context
from nlu.model.cues import Cues
from nlu.model.decoders import SharedParts
from nlu.model.expectation import TaggerHints
from nlu.model.layers import RowLinear, mean_vector, optional, total
from nlu.model.parser import Join, Parser
from nlu.model.pooling import SelfAttentivePooling
from nlu.model.word_encoder import WordEncoder
from nlu.schema import Schema
from nlu.text.tokens import LETTER_CASES


class Encoded(NamedTuple):
    tokens: Tensor  # [B, N, encoder size]
    early: Tensor  # The same, from the hint layer.
    features: Tensor  # [B, N, features], as they came in.
    mask: Tensor | None
    pooled: Tensor  # [B, pooling size]
    sentence: Tensor  # [B, context_size]: all that later turns see of this one.

    @property
    def expected(self) -> Tensor:
        return self.features[:, 0, -EXPECTED_SLOTS:]


class Network(nn.Module):
    def __init__(
        self,
        config: Architecture,
        shape: EncoderShape,
        schema: Schema,
        dropout: float = 0.0,
        encoder_dropout: float = 0.0,
    ) -> None:
        super().__init__()
        self.config, self.shape, self.schema = config, shape, schema
        self.encoder = (
            WordEncoder(shape, encoder_dropout)
            if config.encoder == WORD_BILSTM
            else Bert(shape, config, encoder_dropout)
        )
        self.pooling = SelfAttentivePooling(self.encoder.size, config.pooling_heads)
        self.sentence = RowLinear(self.pooling.size, config.context_size)
        self.speakers = nn.Parameter(torch.randn(len(SPEAKERS), config.context_size) * 0.1)
        if config.plain_fusion:
            nn.init.zeros_(self.speakers.requires_grad_(False))
        self.context = Context(config, dropout)
        self.join = Join(
            self.encoder.size, self.context.size * config.context_to_tokens, config.join_size
        )
        self.hints = None
        if config.hint_layer and (schema.spans or config.label_attention):
            self.hints = TaggerHints(schema, self.encoder.size, LETTER_CASES, self.join.size)
        self.cues = Cues(self.encoder.size) if schema.cues else None
        # A bot learns where its own requests meet, and adjusts the base's sense of rejection.
        self.own_cues = Cues(self.encoder.size) if schema.classified and schema.spans else None
        self.shared_parts = SharedParts(schema)
        turn_size = schema.turn_size + self.shared_parts.size
        self.parser = Parser(config, schema, self.encoder.size, self.join.size, turn_size, dropout)
        self.from_context = self.from_sentence = None
        if turn_size and config.labels_from_context:
            self.from_context = RowLinear(self.context.size, turn_size)
        if turn_size and config.labels_from_sentence:
            self.from_sentence = RowLinear(self.pooling.size, turn_size)

    def forward(
        self, tokens: Tensor, mask: Tensor | None, speakers: Tensor, memory: Tensor
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """One step of B dialogs: turn logits, token scores, sentence vectors, next memories."""
        encoded = self.encode(tokens, mask, speakers)
        context, memory = self.context(encoded.sentence[:, None], memory)
        return *self.parse(encoded, context[:, 0]), encoded.sentence, memory

    def encode(self, tokens: Tensor, mask: Tensor | None, speakers: Tensor) -> Encoded:
        return self.pool(*self.encoder.read(tokens, mask), tokens, mask, speakers)

    def pool(
        self, early: Tensor, vectors: Tensor, tokens: Tensor, mask: Tensor | None, speakers: Tensor
    ) -> Encoded:
        pooled = self.pooling(vectors, mask)
        sentence = self.sentence(pooled) + self.speakers.index_select(0, speakers)
        return Encoded(vectors, early, tokens, mask, pooled, sentence)

    def parse(self, encoded: Encoded, context: Tensor) -> tuple[Tensor, Tensor]:
        tokens, mask = encoded.tokens, encoded.mask
        attended, parts = self.parser(tokens, self.joined(encoded, context), mask, encoded.expected)
        if self.own_cues is not None and self.cues is not None:
            own, inherited = self.own_cues(tokens, mask), self.cues(tokens, mask)
            parts += [own[..., :2], own[..., 2:] + inherited[..., 2:]]
        elif self.cues is not None:
            parts.append(self.cues(tokens, mask))
        scores = torch.cat([part.float() for part in parts], -1)

        turn = []
        if self.schema.turn_size:
            direct = (
                optional(self.from_context, context),
                optional(self.from_sentence, encoded.pooled),
            )
            turn.append(self.shared_parts(total(attended, *direct)).float())
        if self.schema.classified:
            turn.append(mean_vector(tokens, mask))
        # Graph formats dislike an empty output, which a model of slots alone would have.
        return torch.cat(turn or [scores[:, 0, :1]], -1), scores

    def joined(self, encoded: Encoded, context: Tensor) -> Tensor:
        """The parser's input, [B, N, join size]."""
        hints = None
        if self.hints is not None:
            cases = encoded.features[..., -EXPECTED_SLOTS - 1]
            hints = self.hints(encoded.early, cases, encoded.expected)
        return self.join(encoded.tokens, context, hints)

    @property
    def turn_width(self) -> int:
        """Of the first output."""
        return max(self.schema.turn_size + self.schema.classified * self.encoder.size, 1)

    def recall(self, sentences: Tensor) -> Tensor:
        """The attention cache that sentence vectors [B, T, context_size] leave behind."""
        blank = self.blank_memory(sentences.shape[0])[:, self.config.state_size :]
        cache: Tensor = self.context.fusion(sentences, blank)[1]
        return cache

    def blank_memory(self, dialogs: int) -> Tensor:
        return self.speakers.new_zeros(dialogs, self.config.memory_size)
