"""Stand-ins that export a layer as one of ONNX Runtime's own kernels. They cannot be run here.

Each keeps the names and the layout of the stored weights. Where a kernel wants another layout the
graph converts it, and ONNX Runtime folds the conversion away when it loads.
"""

import math
from typing import Any

import torch
from torch import Tensor, nn

from nlu.model.bert import SelfAttention
from nlu.model.context import WindowAttention
from nlu.model.layers import BiLSTM, RowLinear


def with_onnx_layers(module: nn.Module, stored: dict[str, Tensor], prefix: str = "") -> None:
    for name, child in module.named_children():
        path = prefix + name
        if f"{path}.scale" in stored:
            kind: type[Int8Layer] = Int8Embedding if isinstance(child, nn.Embedding) else Int8Linear
            kind = Int8RowLinear if isinstance(child, RowLinear) else kind
            weights = {part: stored.get(f"{path}.{part}") for part in ("weight", "scale", "bias")}
            setattr(module, name, kind(weights))
        elif isinstance(child, BiLSTM):
            setattr(module, name, FusedBiLSTM(child))
        elif isinstance(child, nn.LSTM):
            setattr(module, name, FusedLSTM(child))
        elif isinstance(child, SelfAttention):
            setattr(module, name, FusedAttention(child.heads))
        elif isinstance(child, WindowAttention) and child.key_heads == 1:
            setattr(module, name, FusedWindowAttention(child))
        else:
            with_onnx_layers(child, stored, path + ".")


def _kernel(name: str, inputs: list[Tensor | None], shape: list[Any], **attributes: Any) -> Tensor:
    version = 1 if name.startswith("com.microsoft") else None
    return torch.onnx.ops.symbolic(
        name, inputs, attributes, dtype=torch.float32, shape=shape, version=version
    )


class Int8Layer(nn.Module):
    weight: Tensor
    scale: Tensor
    bias: Tensor | None

    def __init__(self, weights: dict[str, Tensor | None]) -> None:
        super().__init__()
        for name, weight in weights.items():
            self.register_buffer(name, weight)


class Int8Embedding(Int8Layer):
    def forward(self, ids: Tensor) -> Tensor:
        scale = nn.functional.embedding(ids, self.scale[:, None])
        return nn.functional.embedding(ids, self.weight).float() * scale


class Int8Linear(Int8Layer):
    """Quantizes all of a turn's tokens with one scale. The fastest for many rows."""

    def forward(self, x: Tensor) -> Tensor:
        inputs = [x, self.weight.T, self.scale, None, self.bias]
        return _kernel(
            "com.microsoft::DynamicQuantizeMatMul", inputs, [*x.shape[:-1], len(self.scale)]
        )


class Int8RowLinear(Int8Layer):
    """Quantizes each row alone, so recalling many turns at once equals stepping through them."""

    def forward(self, x: Tensor) -> Tensor:
        outputs, inputs = self.weight.shape
        block = math.gcd(inputs, 128)
        if block < 16:  # The kernel's smallest.
            return nn.functional.linear(x, self.weight.float() * self.scale[:, None], self.bias)
        blocks = (self.weight.int() + 128).to(torch.uint8).reshape(outputs, -1, block)
        scales = self.scale[:, None].expand(-1, inputs // block)
        return _kernel(
            "com.microsoft::MatMulNBits",
            [x, blocks, scales, None, None, self.bias],
            [*x.shape[:-1], outputs],
            K=inputs, N=outputs, bits=8, block_size=block, accuracy_level=4,
        )  # fmt: skip


class FusedAttention(nn.Module):
    def __init__(self, heads: int) -> None:
        super().__init__()
        self.heads = heads

    def forward(self, projected: Tensor, mask: None, bias: Tensor | None) -> Tensor:
        query, key, value = projected.chunk(3, -1)
        inputs: list[Tensor | None] = [query, key, value]
        if bias is not None:
            inputs += [None, None, bias[None]]
        return _kernel(
            "com.microsoft::MultiHeadAttention", inputs, [*query.shape], num_heads=self.heads
        )


class FusedWindowAttention(nn.Module):
    """Heads that share one key are one head with more steps."""

    def __init__(self, attention: WindowAttention) -> None:
        super().__init__()
        self.scale = attention.scale

    def forward(self, query: Tensor, seen: Tensor, bias: Tensor) -> Tensor:
        key, value = seen.chunk(2, -1)
        stacked = query.reshape(1, -1, key.shape[-1])
        bias = bias.transpose(1, 2).reshape(1, 1, -1, key.shape[1])
        return _kernel(
            "com.microsoft::MultiHeadAttention",
            [stacked, key, value, None, None, bias],
            [*stacked.shape],
            num_heads=1, scale=self.scale,
        ).reshape(query.shape)  # fmt: skip


class FusedLSTM(nn.Module):
    def __init__(self, lstm: nn.LSTM) -> None:
        super().__init__()
        for name, weight in lstm.named_parameters():
            self.register_parameter(name, weight)

    def forward(self, x: Tensor) -> tuple[Tensor]:
        return (_lstm(x.transpose(0, 1), [self])[:, 0].transpose(0, 1),)


class FusedBiLSTM(nn.Module):
    def __init__(self, pair: BiLSTM) -> None:
        super().__init__()
        self.rightward, self.leftward = pair.rightward, pair.leftward

    def forward(self, x: Tensor, mask: None) -> Tensor:
        # A step has one turn, whose axes can change places without a copy.
        both = _lstm(x.reshape(-1, 1, x.shape[-1]), [self.rightward, self.leftward])
        return both.reshape(1, -1, 2 * self.rightward.hidden_size)


def _lstm(x: Tensor, directions: list[nn.Module]) -> Tensor:
    """x: [N, B, size]. Returns [N, directions, B, hidden]."""

    def stacked(name: str) -> Tensor:
        gates = torch.stack([each.get_parameter(f"{name}_l0") for each in directions]).chunk(4, 1)
        return torch.cat([gates[index] for index in (0, 3, 1, 2)], 1)  # From ifgo to iofg.

    recurrent = stacked("weight_hh")
    size = recurrent.shape[-1]
    bias = torch.cat([stacked("bias_ih"), stacked("bias_hh")], 1)
    return _kernel(
        "LSTM",
        [x, stacked("weight_ih"), recurrent, bias],
        [x.shape[0], len(directions), x.shape[1], size],
        hidden_size=size,
        direction="bidirectional" if len(directions) == 2 else "forward",
    )
