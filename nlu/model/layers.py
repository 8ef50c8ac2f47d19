"""Building blocks that both papers use."""

from functools import reduce
from typing import Any

import torch
from torch import Tensor, nn

HIDDEN = -1e4  # Hides a logit from softmax, and fits in float16.


def attend(logits: Tensor, mask: Tensor | None) -> Tensor:
    """Softmax over the real tokens. logits: [B, ..., N]."""
    if mask is not None:
        visible = mask.reshape(mask.shape[0], *[1] * (logits.dim() - 2), -1)
        logits = logits.masked_fill(~visible, HIDDEN)
    return logits.softmax(-1)


def optional(part: nn.Module | None, x: Any, *rest: Any, beside: Tensor | None = None) -> Any:
    """The output of a part that a model may lack. `beside` is joined to its first input."""
    if part is None:
        return None
    return part(x if beside is None else torch.cat([x, beside], -1), *rest)


def total(*terms: Tensor | None) -> Tensor:
    """The sum of those that a model has."""
    return reduce(torch.add, (term for term in terms if term is not None))


def mean_vector(tokens: Tensor, mask: Tensor | None) -> Tensor:
    """The direction of the tokens' mean, which is what sentence encoders are trained to give."""
    summed = (tokens if mask is None else tokens * mask[..., None]).sum(1)
    return nn.functional.normalize(summed.float(), dim=-1)


class RowLinear(nn.Linear):
    """A layer whose rows are quantized apart, such as one whose rows are whole turns."""


class BiLSTM(nn.Module):
    """Two LSTMs instead of a packed sequence, which is slow on a CPU and unknown to TensorRT."""

    def __init__(self, input_size: int, hidden_size: int) -> None:
        super().__init__()
        self.rightward = nn.LSTM(input_size, hidden_size, batch_first=True)
        self.leftward = nn.LSTM(input_size, hidden_size, batch_first=True)

    def forward(self, x: Tensor, mask: Tensor | None) -> Tensor:
        leftward = _mirror(self.leftward(_mirror(x, mask))[0], mask)
        return torch.cat([self.rightward(x)[0], leftward], -1)


def _mirror(x: Tensor, mask: Tensor | None) -> Tensor:
    """Reverses the real tokens of each row and leaves its padding at the end."""
    if mask is None:
        return x.flip(1)
    batch, length, size = x.shape
    places = torch.arange(length, device=x.device)
    mirrored = torch.where(mask, mask.long().sum(1, keepdim=True) - 1 - places, places)
    rows = torch.arange(batch, device=x.device)[:, None] * length
    return x.reshape(-1, size).index_select(0, (rows + mirrored).flatten()).reshape(x.shape)
