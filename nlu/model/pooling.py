"""CaBERT-SLU's self-attentive pooling (equation 1)."""

from torch import Tensor, nn

from nlu.model.layers import attend


class SelfAttentivePooling(nn.Module):
    def __init__(self, token_size: int, heads: int) -> None:
        super().__init__()
        self.size = token_size * max(heads, 1)
        # Nothing stands between the paper's W and u, so they are one matrix. Starting near zero
        # gives mean pooling, which is what sentence encoders were trained with.
        self.views = nn.Linear(token_size, heads, bias=False) if heads else None
        if self.views is not None:
            nn.init.normal_(self.views.weight, std=0.002)

    def forward(self, tokens: Tensor, mask: Tensor | None) -> Tensor:
        """tokens: [B, N, token_size]. Returns [B, size]."""
        if self.views is None:
            return tokens[:, 0]
        return (attend(self.views(tokens).mT, mask) @ tokens).flatten(1)
