"""From MISCA's vectors to the logits of a turn's labels."""

import torch
from torch import Tensor, nn

from nlu.model.label_attention import LabelAttention, LabelVectors
from nlu.schema import Schema


class IntentDecoder(nn.Module):
    """MISCA's multiple intent decoder, with its count of intents (section 3.4)."""

    def __init__(self, schema: Schema, token_size: int, coattention_size: int) -> None:
        super().__init__()
        intents = len(schema.intents)
        self.weights = nn.Linear(token_size, intents)
        self.coattention_weights = (
            nn.Parameter(torch.randn(intents, coattention_size) * 0.02)
            if coattention_size
            else None
        )
        self.presence = nn.Linear(token_size, 1, bias=False)
        self.count = nn.Linear(intents, schema.max_intents + 1)

    def forward(self, intents: LabelVectors, from_slots: Tensor | None) -> tuple[Tensor, Tensor]:
        logits = intents.score(self.weights)
        if self.coattention_weights is not None and from_slots is not None:
            logits = logits + (from_slots * self.coattention_weights).sum(-1)
        return logits, self.count(intents.score(self.presence))


class DetailDecoder(nn.Module):
    """The turn labels that MISCA lacks, each with label attention of its own."""

    def __init__(self, labels: int, token_size: int, attention_size: int) -> None:
        super().__init__()
        self.attention = LabelAttention(token_size, attention_size, labels)
        self.weights = nn.Linear(token_size, labels)

    def forward(self, tokens: Tensor, mask: Tensor | None) -> Tensor:
        vectors: LabelVectors = self.attention(tokens, mask)
        return vectors.score(self.weights)


def shared_parts(schema: Schema) -> list[tuple[int, str]]:
    return sorted({part for pair in schema.implied for part in enumerate(pair)})


class SharedParts(nn.Module):
    """Adds to each implied value a logit for its slot and one for its value.

    So `passengers = 3` learns from `passengers = 2` and from `party_size = 3`.
    """

    shares: Tensor

    def __init__(self, schema: Schema) -> None:
        super().__init__()
        parts = shared_parts(schema)
        self.size = len(parts)
        shares = torch.zeros(self.size, schema.turn_size)
        for column, pair in enumerate(schema.implied, schema.columns.implied.start):
            shares[[parts.index(part) for part in enumerate(pair)], column] = 1
        self.register_buffer("shares", shares, persistent=False)

    def forward(self, logits: Tensor) -> Tensor:
        """logits: [B, turn_size + size]. Returns [B, turn_size]."""
        if not self.size:
            return logits
        return logits[:, : -self.size] + logits[:, -self.size :] @ self.shares
