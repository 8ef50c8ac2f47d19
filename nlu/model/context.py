"""CaBERT-SLU's context fusion encoder and global recurrent unit (equations 2-6).

All that a dialog's past leaves behind is one flat vector, its memory. A step never changes a
memory: it returns the next one. A whole dialog is T steps on from a memory of zeros.
"""

import torch
from torch import Tensor, nn

from nlu.model.architecture import Architecture
from nlu.model.layers import HIDDEN, RowLinear


class WindowAttention(nn.Module):
    def __init__(self, config: Architecture) -> None:
        super().__init__()
        self.heads, self.key_heads = config.context_heads, config.context_key_heads
        self.scale = (config.context_size // (1 if config.plain_fusion else self.heads)) ** -0.5
        self.softmax = nn.Softmax(-1)  # A module, so that a hook can show the attention.

    def forward(self, query: Tensor, seen: Tensor, bias: Tensor) -> Tensor:
        """query: [B, T, size]. seen: [B, window + T, 2 * key_size], the keys and values."""
        batch, steps, _ = query.shape
        key, value = seen.unflatten(-1, (2, self.key_heads, -1)).permute(2, 0, 3, 1, 4)
        head_size = key.shape[-1]
        # Heads that share a key are stacked as if they were more steps.
        query = query.unflatten(-1, (self.heads, head_size)).transpose(1, 2)
        logits = query.reshape(batch, self.key_heads, -1, head_size) @ key.mT * self.scale
        weights: Tensor = self.softmax(logits.reshape(bias.shape) + bias).reshape(logits.shape)
        attended = (weights @ value).reshape(batch, self.heads, steps, head_size)
        return attended.transpose(1, 2).flatten(2)


class FusionLayer(nn.Module):
    """Masked self-attention over a window of earlier steps, then a feed-forward block (2, 3)."""

    def __init__(self, config: Architecture, dropout: float) -> None:
        super().__init__()
        size = config.context_size
        self.sizes = [size, 2 * config.key_size]
        self.query_key_value = RowLinear(size, sum(self.sizes))
        self.attention = WindowAttention(config)
        self.attention_out = nn.Identity() if config.plain_fusion else RowLinear(size, size)
        self.attention_norm = nn.LayerNorm(size)
        self.expand = RowLinear(size, config.context_feed_forward)
        self.contract = RowLinear(config.context_feed_forward, size)
        self.norm = nn.LayerNorm(size)
        self.dropout = nn.Dropout(dropout)

    def forward(self, x: Tensor, past: Tensor, bias: Tensor) -> tuple[Tensor, Tensor]:
        """x: [B, T, size]. past: [B, window, 2 * key_size]. bias: [B, heads, T, window + T]."""
        query, present = self.query_key_value(x).split(self.sizes, -1)
        seen = torch.cat([past, present], 1)
        attended = self.attention_out(self.attention(query, seen, bias))
        x = self.attention_norm(x + self.dropout(attended))
        x = self.norm(x + self.dropout(self.contract(self.expand(x).relu())))
        return x, seen[:, x.shape[1] :]


class ContextFusion(nn.Module):
    """Equations 4 and 5."""

    positions: Tensor | None

    def __init__(self, config: Architecture, dropout: float) -> None:
        super().__init__()
        self.window = config.context_window
        self.layers = nn.ModuleList(
            FusionLayer(config, dropout) for _ in range(config.context_layers)
        )
        absolute = config.absolute_positions
        positions = _sinusoids(self.window + 1, config.context_size) if absolute else None
        self.register_buffer("positions", positions, persistent=False)
        # Each head starts with its own preference for the turn just before, and those near it.
        slopes = 2.0 ** (2.0 - 2.0 * torch.arange(config.context_heads))
        bias = -(torch.arange(self.window + 1)[:, None] - 1).abs() * slopes * (not absolute)
        self.distance_bias = nn.Parameter(bias, requires_grad=not absolute)

    def forward(self, x: Tensor, cache: Tensor) -> tuple[Tensor, Tensor]:
        """x: [B, T, size]. cache: [B, 1 + layers * window * 2 * key_size]."""
        if not self.layers:
            return x, cache
        steps = x.shape[1]
        filled = cache[:, :1]
        places = torch.arange(steps, device=x.device)
        if self.positions is not None:
            # The paper's dialogs end with its window. Later steps keep the last position.
            position = (filled.long() + places).clamp(max=self.window)
            x = x + nn.functional.embedding(position, self.positions)
        bias = self._bias(places, filled)
        caches = [(filled + steps).clamp(max=self.window)]
        pasts = cache[:, 1:].unflatten(1, (len(self.layers), self.window, -1))
        for index, layer in enumerate(self.layers):
            x, past = layer(x, pasts[:, index], bias)
            caches.append(past.flatten(1))
        return x, torch.cat(caches, 1)

    def _bias(self, places: Tensor, filled: Tensor) -> Tensor:
        keys = torch.arange(-self.window, places.shape[0], device=places.device)
        distance = places[:, None] - keys
        bias = nn.functional.embedding(distance.clamp(0, self.window), self.distance_bias)
        bias = bias.permute(2, 0, 1).masked_fill((distance < 0) | (distance > self.window), HIDDEN)
        unfilled = keys.to(filled.dtype) < -filled
        return torch.where(unfilled[:, None, None], HIDDEN, bias)


class TurnLSTM(nn.Module):
    """Equation 6, from linear layers because TensorRT has no converter for `nn.LSTMCell`."""

    def __init__(self, input_size: int, size: int) -> None:
        super().__init__()
        self.from_input = RowLinear(input_size, 4 * size)
        self.from_hidden = RowLinear(size, 4 * size)

    def forward(self, x: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        """x: [B, T, input_size]. state: [B, 2 * size]."""
        hidden, cell = state.chunk(2, -1)
        outputs = []
        for step in self.from_input(x).unbind(1):
            enter, forget, candidate, leave = (step + self.from_hidden(hidden)).chunk(4, -1)
            cell = forget.sigmoid() * cell + enter.sigmoid() * candidate.tanh()
            hidden = leave.sigmoid() * cell.tanh()
            outputs.append(hidden)
        return torch.stack(outputs, 1), torch.cat([hidden, cell], -1)


class Context(nn.Module):
    def __init__(self, config: Architecture, dropout: float) -> None:
        super().__init__()
        self.state_size = config.state_size
        self.size = config.turn_lstm or config.context_size
        self.residual = self.size == config.context_size
        self.fusion = ContextFusion(config, dropout)
        self.lstm = TurnLSTM(config.context_size, self.size) if config.turn_lstm else None

    def forward(self, sentences: Tensor, memory: Tensor) -> tuple[Tensor, Tensor]:
        """sentences: [B, T, context_size]. Returns contexts [B, T, size] and the next memory."""
        fused, cache = self.fusion(sentences, memory[:, self.state_size :])
        if self.lstm is None:
            return fused, cache
        recurrent, state = self.lstm(fused, memory[:, : self.state_size])
        return fused + recurrent if self.residual else recurrent, torch.cat([state, cache], 1)


def _sinusoids(count: int, size: int) -> Tensor:
    angles = torch.arange(count)[:, None] * 1e4 ** -(torch.arange(0, size, 2) / size)
    return torch.stack([angles.sin(), angles.cos()], -1).flatten(1)
