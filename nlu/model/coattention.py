"""MISCA's intent-slot co-attention (equations 12-16), computed over tokens first."""

from torch import Tensor, nn

from nlu.model.architecture import Architecture
from nlu.model.label_attention import LabelVectors


class CoAttention(nn.Module):
    """Passes information both ways along intents, slot levels and the tokens' soft slot tags."""

    def __init__(
        self, levels: list[tuple[int, int]], token_size: int, tags: int, config: Architecture
    ) -> None:
        super().__init__()
        soft_size, size = config.soft_slot_size, config.coattention
        self.tags = nn.Linear(token_size, tags, bias=False)
        self.tag_embeddings = nn.Linear(tags, soft_size, bias=False)
        sizes = [vector_size for _, vector_size in levels] + [soft_size]
        self.to_slots = nn.ModuleList(nn.Linear(each, size, bias=False) for each in sizes)
        self.to_intents = nn.ModuleList(nn.Linear(each, size, bias=False) for each in sizes)
        self.bilinear = nn.ModuleList(nn.Linear(a, b, bias=False) for a, b in zip(sizes, sizes[1:]))
        # X starts at zero, or sums over all labels would saturate the tanh.
        self.scales = [
            (labels * vector_size) ** -0.5 / 4 if config.damped_coattention else 1.0
            for labels, vector_size in levels
        ]
        for weight in self.bilinear.parameters():
            nn.init.zeros_(weight)

    def forward(
        self, levels: list[LabelVectors], slot_tokens: Tensor, mask: Tensor | None
    ) -> tuple[Tensor, Tensor]:
        """Returns a vector for each intent [B, intents, size] and each token [B, N, size]."""
        soft = self.tag_embeddings(self.tags(slot_tokens).softmax(-1))  # (12)
        if mask is not None:
            soft = soft * mask[..., None]
        tokens = [level.tokens for level in levels] + [soft]
        # C = A (E X E') A' (14). These are the middle factors, [B, N, N].
        affinities = [
            bilinear(left) @ right.mT * scale
            for bilinear, left, right, scale in zip(self.bilinear, tokens, tokens[1:], self.scales)
        ]

        message = levels[0].attention @ self.to_slots[0](tokens[0])
        for t in range(1, len(tokens)):  # (16)
            received = affinities[t - 1].mT @ (levels[t - 1].attention.mT @ message)
            message = received + self.to_slots[t](tokens[t])
            message = (levels[t].attention @ message if t < len(levels) else message).tanh()
        for_tokens = message

        message = self.to_intents[-1](soft)
        for t in reversed(range(len(levels))):  # (15)
            if t + 1 < len(levels):
                message = levels[t + 1].attention.mT @ message
            received = affinities[t] @ message
            message = (levels[t].attention @ (received + self.to_intents[t](tokens[t]))).tanh()
        return message, for_tokens
