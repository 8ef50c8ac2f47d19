"""MISCA's label attention (equations 4-11)."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from nlu.model.layers import attend


class LabelVectors(NamedTuple):
    """V = A E (6, 7), kept as its factors.

    A turn has fewer tokens than a model has labels, so V W is cheaper as A (E W), and equal.
    """

    attention: Tensor  # [B, labels, N]
    tokens: Tensor  # [B, N, size]

    def score(self, weights: nn.Module) -> Tensor:
        """Each label's vector times that label's own weights (8). Returns [B, labels]."""
        return (self.attention * weights(self.tokens).mT).sum(-1)


class LabelAttention(nn.Module):
    """Equations 4 and 5."""

    def __init__(self, token_size: int, attention_size: int, labels: int) -> None:
        super().__init__()
        self.project = nn.Linear(token_size, attention_size, bias=False)
        self.queries = nn.Linear(attention_size, labels, bias=False)

    def forward(self, tokens: Tensor, mask: Tensor | None) -> LabelVectors:
        return LabelVectors(attend(self.queries(self.project(tokens).tanh()).mT, mask), tokens)


class SlotLabelAttention(nn.Module):
    """Slot labels, after their coarse groups if they have any (8-11)."""

    def __init__(
        self, token_size: int, attention_size: int, groups: int, slots: int, hierarchy_size: int
    ) -> None:
        super().__init__()
        self.fine = LabelAttention(token_size, attention_size, slots)
        self.levels = [(slots, token_size)]  # Each level's labels and vector size.
        self.coarse = None
        if groups and hierarchy_size:
            self.coarse = LabelAttention(token_size, attention_size, groups)
            self.coarse_weights = nn.Linear(token_size, groups)
            self.coarse_summary = nn.Linear(groups, hierarchy_size, bias=False)
            self.levels = [(groups, token_size), (slots, token_size + hierarchy_size)]

    def forward(self, tokens: Tensor, mask: Tensor | None) -> list[LabelVectors]:
        fine = self.fine(tokens, mask)
        if self.coarse is None:
            return [fine]
        coarse = self.coarse(tokens, mask)
        summary = self.coarse_summary(coarse.score(self.coarse_weights).sigmoid())
        # Attention sums to one, so what is appended to every token is appended to every label.
        extended = torch.cat([tokens, summary[:, None].expand(-1, tokens.shape[1], -1)], -1)
        return [coarse, LabelVectors(fine.attention, extended)]
