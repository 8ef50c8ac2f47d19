"""How the slots that the system asked for reach the tagger. They favour, and never force."""

import torch
from torch import Tensor, nn

from nlu.schema import Schema


class TaggerHints(nn.Module):
    """What the tagger reads besides the encoder's output: a low layer, case and expected slots."""

    def __init__(self, schema: Schema, token_size: int, cases: int, size: int) -> None:
        super().__init__()
        self.early = nn.Linear(token_size, size, bias=False)
        self.cases = nn.Embedding(cases, size)
        self.expected = nn.Embedding(len(schema.slot_names) + 1, size, padding_idx=0)
        for weight in self.parameters():
            nn.init.zeros_(weight)

    def forward(self, early: Tensor, cases: Tensor, expected: Tensor) -> Tensor:
        """early: [B, N, token_size]. cases: [B, N]. expected: [B, slots], with 0 for none."""
        return self.early(early) + self.cases(cases) + self.expected(expected).sum(1, keepdim=True)


class SharedTags(nn.Module):
    """Outputs that all slots share, so that a slot with few examples learns from the others.

    One pair says that a value begins or goes on here. Another says so of the answer, and counts
    only for the slots that are expected.
    """

    sides: Tensor
    answers: Tensor

    def __init__(self, schema: Schema, token_size: int) -> None:
        super().__init__()
        self.value, self.answer = nn.Linear(token_size, 2), nn.Linear(token_size, 2)
        for weight in self.parameters():
            nn.init.zeros_(weight)
        sides = torch.zeros(2, schema.tag_count)
        sides[0, 1::2] = sides[1, 2::2] = 1
        answers = torch.zeros(len(schema.slot_names) + 1, schema.tag_count)
        for row, name in enumerate(schema.slot_names, 1):
            for kind in schema.answering(name):
                answers[row, 2 * kind + 1 : 2 * kind + 3] = 1
        self.register_buffer("sides", sides, persistent=False)
        self.register_buffer("answers", answers, persistent=False)

    def forward(self, tokens: Tensor, expected: Tensor) -> Tensor:
        """Returns [B, N, tags], to add to the tags' own logits."""
        wanted = nn.functional.embedding(expected, self.answers).sum(1, keepdim=True)
        return self.value(tokens) @ self.sides + self.answer(tokens) @ self.sides * wanted
