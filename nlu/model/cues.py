"""What a token tells of the turn's build, in any domain. A bot inherits this from the base."""

import torch
from torch import Tensor, nn

from nlu.model.layers import BiLSTM

SIZE = 96
RARE = -3.0  # As a logit. Most tokens are no cue.


class Cues(nn.Module):
    def __init__(self, token_size: int) -> None:
        super().__init__()
        self.project = nn.Linear(token_size, SIZE)
        self.lstm = BiLSTM(SIZE, SIZE // 2)
        self.joints = nn.Linear(token_size + SIZE, 2)
        self.rejected = nn.Linear(token_size + SIZE, 1)
        for layer in (self.joints, self.rejected):
            nn.init.constant_(layer.bias, RARE)

    def forward(self, tokens: Tensor, mask: Tensor | None) -> Tensor:
        """Logits [B, N, 3]: a request ends here, this links two requests, this is ruled out."""
        x = torch.cat([tokens, self.lstm(nn.functional.gelu(self.project(tokens)), mask)], -1)
        return torch.cat([self.joints(x), self.rejected(x)], -1)
