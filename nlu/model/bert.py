"""The pretrained utterance encoder. Every supported family fits this one module."""

from contextlib import nullcontext

import torch
from torch import Tensor, nn

from nlu.model.architecture import Architecture, EncoderShape
from nlu.model.layers import RowLinear, attend
from nlu.text.tokens import LETTER_CASES


class SelfAttention(nn.Module):
    def __init__(self, heads: int) -> None:
        super().__init__()
        self.heads = heads

    def forward(self, projected: Tensor, mask: Tensor | None, bias: Tensor | None) -> Tensor:
        """projected: [B, N, 3 * hidden], the queries, keys and values. bias: [heads, N, N]."""
        query, key, value = projected.unflatten(-1, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        # Spelled out: for turns this short, the fused kernel's backward pass is slower on a CPU.
        logits = query @ key.mT * query.shape[-1] ** -0.5
        weights = attend(logits if bias is None else logits + bias, mask)
        return (weights @ value).transpose(1, 2).flatten(2)


class BertLayer(nn.Module):
    def __init__(self, shape: EncoderShape, dropout: float) -> None:
        super().__init__()
        self.query_key_value = nn.Linear(shape.hidden, 3 * shape.hidden)
        self.attention = SelfAttention(shape.heads)
        self.attention_out = nn.Linear(shape.hidden, shape.hidden)
        self.attention_norm = nn.LayerNorm(shape.hidden, shape.norm_epsilon)
        self.expand = nn.Linear(shape.hidden, shape.feed_forward)
        # A few tokens have huge activations here. On their scale, the others would be rounded away.
        self.contract = RowLinear(shape.feed_forward, shape.hidden)
        self.norm = nn.LayerNorm(shape.hidden, shape.norm_epsilon)
        self.dropout = nn.Dropout(dropout)

    def forward(self, x: Tensor, mask: Tensor | None, bias: Tensor | None) -> Tensor:
        attended = self.attention_out(self.attention(self.query_key_value(x), mask, bias))
        x = self.attention_norm(x + self.dropout(attended))
        return self.norm(x + self.dropout(self.contract(nn.functional.gelu(self.expand(x)))))


class Bert(nn.Module):
    def __init__(self, shape: EncoderShape, config: Architecture, dropout: float) -> None:
        super().__init__()
        self.size, max_tokens = shape.hidden, config.max_tokens
        self.hint_layer = min(config.hint_layer, shape.layers)
        self.words = nn.Embedding(shape.vocabulary, shape.hidden)
        self.positions = nn.Parameter(torch.zeros(max_tokens, shape.hidden))
        self.cases = nn.Embedding(LETTER_CASES, shape.hidden) if config.case_in_encoder else None
        self.distance_bias = (
            nn.Parameter(torch.zeros(shape.heads, max_tokens, max_tokens))
            if shape.distance_bias
            else None
        )
        self.norm = nn.LayerNorm(shape.hidden, shape.norm_epsilon)
        self.layers = nn.ModuleList(BertLayer(shape, dropout) for _ in range(shape.layers))

    def forward(self, tokens: Tensor, mask: Tensor | None) -> Tensor:
        return self.read(tokens, mask)[-1]

    def read(self, tokens: Tensor, mask: Tensor | None) -> tuple[Tensor, Tensor]:
        """tokens: [B, N, features]. Returns the hint layer's and the last, each [B, N, hidden]."""
        length = tokens.shape[1]
        bias = None if self.distance_bias is None else self.distance_bias[:, :length, :length]
        x: Tensor = self.words(tokens[..., 0]) + self.positions[:length]
        x = self.norm(x if self.cases is None else x + self.cases(tokens[..., 1]))
        # Most of training's arithmetic is here. Elsewhere, only the products repay bfloat16.
        mixed = self.training and has_bfloat16(x.device)
        with torch.autocast(x.device.type, torch.bfloat16) if mixed else nullcontext():
            levels = [x]
            for layer in self.layers:
                levels.append(layer(levels[-1], mask, bias))
        return levels[self.hint_layer], levels[-1]


def has_bfloat16(device: torch.device) -> bool:
    """In hardware. Emulated, it is slower than float32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return bool(torch.cpu._is_avx512_bf16_supported())
