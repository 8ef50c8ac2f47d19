"""MISCA's slot decoder: a linear-chain CRF over BIO tags."""

import torch
import torchcrf
from torch import Tensor

from nlu.understand.spans import allowed_transitions


class SpanCRF(torchcrf.CRF):  # type: ignore[misc]
    """pytorch-crf's parameters with a faster likelihood, which also rules out `O → I-x`."""

    allowed: Tensor

    def __init__(self, tag_count: int) -> None:
        super().__init__(tag_count, batch_first=True)
        allowed = torch.from_numpy(allowed_transitions(tag_count))
        self.register_buffer("allowed", allowed, persistent=False)

    def negative_log_likelihood(self, emissions: Tensor, tags: Tensor, mask: Tensor) -> Tensor:
        """emissions: [B, words, tags] as log-probabilities. Returns [B], 0 for an empty row."""
        last = (mask.sum(1, keepdim=True) - 1).clamp(min=0)
        moves = tags[:, :-1] * self.num_tags + tags[:, 1:]
        gold = (
            _at(self.start_transitions, tags[:, 0])
            + (emissions.gather(2, tags[..., None])[..., 0] * mask).sum(1)
            + (_at(self.transitions, moves) * mask[:, 1:]).sum(1)
            + _at(self.end_transitions, tags.gather(1, last)[:, 0])
        )
        # The forward algorithm as matrix products, rescaled at each word to stay in range.
        transitions = self.transitions.exp() * self.allowed
        entering = self.start_transitions.exp() * self.allowed[0]
        alphas, scales = [], []
        for weight in (emissions.exp() + 1e-20).unbind(1):
            alpha = entering * weight
            scales.append(alpha.detach().sum(1, keepdim=True))
            alphas.append(alpha / scales[-1])
            entering = alphas[-1] @ transitions
        endings = (torch.stack(alphas, 1) @ self.end_transitions.exp()).gather(1, last)[:, 0]
        total = endings.log() + (torch.cat(scales, 1).log() * mask).sum(1)
        return (total - gold) * mask[:, 0]


def _at(weights: Tensor, places: Tensor) -> Tensor:
    return weights.flatten().index_select(0, places.flatten()).view(places.shape)
