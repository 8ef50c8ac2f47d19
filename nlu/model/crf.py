"""MISCA's slot decoder: a linear-chain CRF over BIO tags."""

import torch
import torchcrf
from torch import Tensor

from nlu.spans import allowed_transitions


class SpanCRF(torchcrf.CRF):  # type: ignore[misc]
    """pytorch-crf's parameters with a faster likelihood, which also rules out `O → I-x`."""

    allowed: Tensor

    def __init__(self, tag_count: int) -> None:
        super().__init__(tag_count, batch_first=True)
        allowed = torch.from_numpy(allowed_transitions(tag_count))
        self.register_buffer("allowed", allowed, persistent=False)

    def negative_log_likelihood(self, emissions: Tensor, tags: Tensor, mask: Tensor) -> Tensor:
        """emissions: [B, words, tags] as log-probabilities. Every row has a word. Returns [B]."""
        last = tags.gather(1, mask.sum(1, keepdim=True) - 1)[:, 0]
        gold = (
            self.start_transitions[tags[:, 0]]
            + (emissions.gather(2, tags[..., None])[..., 0] * mask).sum(1)
            + (self.transitions[tags[:, :-1], tags[:, 1:]] * mask[:, 1:]).sum(1)
            + self.end_transitions[last]
        )
        # The forward algorithm as matrix products, rescaled at each word to stay in range.
        transitions = self.transitions.exp() * self.allowed
        weights = (emissions.exp() + 1e-20).unbind(1)
        alpha = weights[0] * self.start_transitions.exp() * self.allowed[0]
        totals = []
        for weight, real in zip(weights[1:], mask.unbind(1)[1:]):
            totals.append(alpha.sum(1, keepdim=True))
            alpha = alpha / totals[-1]
            alpha = torch.where(real[:, None], alpha @ transitions * weight, alpha)
        totals.append(alpha @ self.end_transitions.exp()[:, None])
        loss: Tensor = torch.cat(totals, 1).log().sum(1) - gold
        return loss
