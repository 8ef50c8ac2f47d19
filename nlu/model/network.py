"""Both papers as one network: encode a turn once, fuse it with the past, parse it."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from nlu.frames import SPEAKERS
from nlu.model.architecture import WORD_BILSTM, Architecture, EncoderShape
from nlu.model.bert import Bert
from nlu.model.context import Context
from nlu.model.decoders import SharedParts
from nlu.model.layers import TurnLinear
from nlu.model.parser import Join, Parser
from nlu.model.pooling import SelfAttentivePooling
from nlu.model.word_encoder import WordEncoder
from nlu.schema import Schema


class Encoded(NamedTuple):
    tokens: Tensor  # [B, N, encoder size]
    mask: Tensor | None
    pooled: Tensor  # [B, pooling size]
    sentence: Tensor  # [B, context_size]: all that later turns see of this one.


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
        self.sentence = TurnLinear(self.pooling.size, config.context_size)
        self.speakers = nn.Parameter(torch.randn(len(SPEAKERS), config.context_size) * 0.1)
        self.context = Context(config, dropout)
        self.join = Join(
            self.encoder.size, self.context.size * config.context_to_tokens, config.join_size
        )
        self.shared_parts = SharedParts(schema)
        turn_size = schema.turn_size + self.shared_parts.size
        self.parser = Parser(config, schema, self.encoder.size, self.join.size, turn_size, dropout)
        self.from_context = self.from_sentence = None
        if turn_size and config.labels_from_context:
            self.from_context = TurnLinear(self.context.size, turn_size)
        if turn_size and config.labels_from_sentence:
            self.from_sentence = TurnLinear(self.pooling.size, turn_size)

    def forward(
        self, tokens: Tensor, mask: Tensor | None, speakers: Tensor, memory: Tensor
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """One step of B dialogs: turn logits, token scores, sentence vectors, next memories."""
        encoded = self.encode(tokens, mask, speakers)
        context, memory = self.context(encoded.sentence[:, None], memory)
        return *self.parse(encoded, context[:, 0]), encoded.sentence, memory

    def encode(self, tokens: Tensor, mask: Tensor | None, speakers: Tensor) -> Encoded:
        vectors = self.encoder(tokens, mask)
        pooled = self.pooling(vectors, mask)
        sentence = self.sentence(pooled) + self.speakers.index_select(0, speakers)
        return Encoded(vectors, mask, pooled, sentence)

    def parse(self, encoded: Encoded, context: Tensor) -> tuple[Tensor, Tensor]:
        joined = self.join(encoded.tokens, context)
        attended, scores = self.parser(encoded.tokens, joined, encoded.mask)
        terms = [] if attended is None else [attended]
        if self.from_context is not None:
            terms.append(self.from_context(context))
        if self.from_sentence is not None:
            terms.append(self.from_sentence(encoded.pooled))
        if not terms:  # Only slots were labelled. Graph formats dislike an empty output.
            return scores[:, 0, :1], scores
        return self.shared_parts(sum(terms[1:], terms[0])), scores

    def recall(self, sentences: Tensor) -> Tensor:
        """The attention cache that sentence vectors [B, T, context_size] leave behind."""
        blank = self.blank_memory(sentences.shape[0])[:, self.config.state_size :]
        cache: Tensor = self.context.fusion(sentences, blank)[1]
        return cache

    def blank_memory(self, dialogs: int) -> Tensor:
        return self.speakers.new_zeros(dialogs, self.config.memory_size)
